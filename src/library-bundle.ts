/**
 * The entry of dist/lib, which must be one file: ncc loads further files by a computed path, and a user's own bundler
 * cannot follow that.
 */
export * from './index.js'

// Never called. It names what the library loads on first use, so that ncc puts it into this file without running it.
void (() => [
  import(/* webpackMode: "eager" */ '@actions/github'),
  import(/* webpackMode: "eager" */ 'yauzl'),
  import(/* webpackMode: "eager" */ './compact/json.js'),
  import(/* webpackMode: "eager" */ './json/rows.js'),
  import(/* webpackMode: "eager" */ './log/binary.js'),
  import(/* webpackMode: "eager" */ './pipeline/command.js'),
  import(/* webpackMode: "eager" */ './pipeline/saved-run/download.js'),
  import(/* webpackMode: "eager" */ './pipeline/test-reports/masked.js'),
  import(/* webpackMode: "eager" */ './pipeline/test-reports/read.js'),
  import(/* webpackMode: "eager" */ './proxy.js'),
])
