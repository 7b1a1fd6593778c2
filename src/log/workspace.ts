/** Where hosted runners, job containers, Travis and self-hosted runners keep their checkouts. */
const WORK_FOLDER =
  /\/(?:home|Users)\/(?:runner\/work|travis\/build)|\/__w|(?<![\w./-])(?:\/[\w.-]{1,64}){1,6}\/_work/.source
// The runner's own folders lie beside the checkouts.
const NOT_ITS_OWN = /(?!_(?:temp|actions|tool)[\\/])/.source
const WORKSPACES = [
  String.raw`(?:${WORK_FOLDER})/${NOT_ITS_OWN}[^/\s]{1,100}/[^/\s]{1,100}/`,
  String.raw`(?<![\w.~-])/github/workspace/`,
  String.raw`\b[A-Za-z]:[\\/]a[\\/]${NOT_ITS_OWN}[^\\/\s]{1,100}[\\/][^\\/\s]{1,100}[\\/]`,
]
// Of the workspace alone nothing would be left, as in `cd  && make`.
const NOT_ALONE = /(?![\s'"])/.source
const RUNNER_WORKSPACE = new RegExp(`(?:file:///?)?(?:${WORKSPACES.join('|')})${NOT_ALONE}`, 'g')

/** Makes paths under the checkout, or under a CI runner's usual workspace, relative to it. */
export function stripWorkspace(text: string, root?: string): string {
  const stripped = text.replace(RUNNER_WORKSPACE, '')
  if (root === undefined || root.length < 2 || !stripped.includes(root)) return stripped
  const literal = root.replace(/[^\w/]/g, '\\$&')
  return stripped.replace(new RegExp(`(?:file://|(?<![\\w./-]))${literal}[\\\\/]${NOT_ALONE}`, 'g'), '')
}
