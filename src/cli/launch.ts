#!/usr/bin/env node
// The CLI's entry in dist/, where the bundle of main.ts lies beside it as a CommonJS file.
import { loadWithCodeCache } from './code-cache.js'

/** ncc's name for Node's own `require`. */
declare const __non_webpack_require__: NodeJS.Require

const bundle = loadWithCodeCache(__non_webpack_require__.resolve('./main.js'), __non_webpack_require__)
process.on('exit', () => {
  // V8 compiles a function when it is first called, so after `--version` there would be little to save.
  if ((bundle.exports as typeof import('./main.js')).hasDigested) bundle.saveCode()
})
