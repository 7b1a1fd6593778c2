import os from 'node:os'
import path from 'node:path'

/** Where the system wants programs to keep this user's caches. */
export function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  if (XDG_CACHE_HOME && path.isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA
  return path.join(os.homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
}
