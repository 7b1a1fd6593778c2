/** Knows where CI services check a repository out, so that paths can be made relative to it. */
import { anyOf } from './regex.js'

/** Folders that hold the checkout, in `NAME/NAME/` or, on Azure, `1/s/`. */
const WORK_FOLDER = anyOf(
  /\/(?:home|Users)\/(?:runner\/work|vsts\/work|travis\/build)/, // hosted runners, Azure, Travis
  /\/__w/, // job containers
  /\b[A-Za-z]:[\\/]a|(?<![\w./-])\/[a-z]\/a/, // hosted Windows runners, and Git Bash on them
  /(?:\b[A-Za-z]:|(?<![\w./\\-]))(?:[\\/][\w.-]{1,64}){0,6}[\\/]_work/, // self-hosted runners
).source
/** The runner's own folders lie beside the checkouts. */
const CHECKOUT = /[\\/](?!_(?:temp|actions|tool)[\\/])(?:[^\\/\s]{1,100}[\\/]){2}/.source
const OTHER_ROOT = anyOf(
  /(?<![\w.~-])\/github\/workspace\//, // container actions
  /(?<![\w./-])(?:\/[\w.-]{1,64}){1,12}\/execroot\/[\w-]{1,64}\/(?!external\/)/, // Bazel
).source
/** The workspace alone is kept, since `cd  && make` would say nothing. */
const NOT_ALONE = /(?![\s'"])/.source
const RUNNER_WORKSPACE = new RegExp(
  `(?:file:///?)?(?:(?:${WORK_FOLDER})${CHECKOUT}|${OTHER_ROOT})${NOT_ALONE}`,
  'g',
)

/** Makes paths under the checkout, or under a CI runner's usual workspace, relative to it. */
export function stripWorkspace(text: string, root?: string): string {
  const stripped = text.replace(RUNNER_WORKSPACE, '')
  if (root === undefined || root.length < 2 || !stripped.includes(root)) return stripped
  const literal = root.replace(/[^\w/]/g, '\\$&')
  return stripped.replace(new RegExp(`(?:file://|(?<![\\w./-]))${literal}[\\\\/]${NOT_ALONE}`, 'g'), '')
}

/** For comparing two runs: drops the workspace where it stands alone too, as in `rootdir: /__w/shop/shop`. */
export function withoutWorkspace(text: string, root?: string): string {
  if (!text.includes('/')) return stripWorkspace(text, root)
  // Every path gets a last part, which no cleaned line can hold, and loses it again.
  const extended = text.replaceAll('file://', '').replace(/\/[\w.-]{1,100}(?=['"\s):>]|$)/g, '$&/\0')
  return stripWorkspace(extended, root).replace(/\/?\0/g, '')
}
