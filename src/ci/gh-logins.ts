import fs from 'node:fs'
import path from 'node:path'

/** A key at the top of gh's `hosts.yml`, such as `github.com:`. What is known of the login is indented below it. */
const HOST_KEY = /^["']?(\w[\w.-]*(?::\d+)?)["']?:(?!\S)/gm

/** The hosts that gh is logged in to. `gh auth status` lists them too, but sends a request to each. */
export function hostsOfGhLogins(env: NodeJS.ProcessEnv): string[] {
  const folder = configFolderOfGh(env)
  try {
    const text = folder ? fs.readFileSync(path.join(folder, 'hosts.yml'), 'utf8') : ''
    return [...text.matchAll(HOST_KEY)].map(([, host]) => host!.toLowerCase())
  } catch {
    return []
  }
}

/** As `gh help environment` describes it. */
function configFolderOfGh(env: NodeJS.ProcessEnv): string | undefined {
  if (env.GH_CONFIG_DIR) return env.GH_CONFIG_DIR
  if (env.XDG_CONFIG_HOME) return path.join(env.XDG_CONFIG_HOME, 'gh')
  if (process.platform === 'win32' && env.APPDATA) return path.join(env.APPDATA, 'GitHub CLI')
  return env.HOME && path.join(env.HOME, '.config/gh')
}
