// Checkouts on hosted runners, self-hosted runners, job containers and Travis.
const RUNNER_WORKSPACE =
  /(?:file:\/\/\/?)?(?:(?:\/(?:home|Users)\/(?:runner\/work|travis\/build)|\/__w|(?<![\w./-])(?:\/[\w.-]{1,64}){1,6}\/_work)\/[^/\s]{1,100}\/[^/\s]{1,100}\/|\/github\/workspace\/|\b[A-Za-z]:[\\/]a[\\/][^\\/\s]{1,100}[\\/][^\\/\s]{1,100}[\\/])/g

/** Makes paths under the checkout, or under a CI runner's usual workspace, relative to it. */
export function stripWorkspace(text: string, root?: string): string {
  const stripped = text.replace(RUNNER_WORKSPACE, '')
  if (root === undefined || root.length < 2 || !stripped.includes(root)) return stripped
  const literal = root.replace(/[^\w/]/g, '\\$&')
  return stripped.replace(new RegExp(`(?:file://|(?<![\\w./-]))${literal}[\\\\/]`, 'g'), '')
}
