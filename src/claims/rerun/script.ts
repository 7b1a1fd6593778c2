/** What a step's script says about a fault that its output reports. No text of it may be shown. */
import { anyOf } from '../../log/regex.js'
import { type Host, hostIn } from './hosts.js'

interface Request {
  host: Host | undefined
  isDownload: boolean
}

/** It runs a further script, which cannot be seen. */
const FURTHER_SCRIPT =
  /\.(?:sh|bash|ps1|py|m?js|rb)\b|\b(?:make|just|[tn]ox)\b|\b(?:npm|pnpm|yarn) (?:run|test)\b/
/** `curl "$URL"`, where no word of the command is an address. */
const UNSEEN_ADDRESS = /\b(?:curl|wget) (?![^\n]{0,1000}:\/\/)/
const MAY_GO_ON = anyOf(
  /\|\||set \+e|\b(?:if|for|while|until) /, // the shell's own means
  FURTHER_SCRIPT,
)
/** `|| true`, or `|| echo …` with no `exit` after it. */
const IGNORES_FAILURE = /\|\| *(?:true\b|:|echo\b(?!.{0,300}\bexit\b))/
/** curl writes to a file or into another program. */
const SAVES_ANSWER = /\s(?:-[A-Za-z]{0,8}[oO]|--output)\s(?!\/dev\/null)|\| *(?:sudo )?(?:tar|(?:ba)?sh)\b/

/** The script's commands that run a program, such as `curl`. */
function commandsOf(program: string, script: string): string[] {
  const commands = script.replace(/\\\r?\n/g, ' ').split(/\n|;/)
  return commands.filter((command) => command.split(/[^\w-]/).includes(program))
}

/** Whether the script goes on if the program fails, wherever it runs it: `pip install extra || true`. */
export function ignoresFailureOf(program: string, script: string): boolean {
  const commands = commandsOf(program, script)
  return commands.length > 0 && commands.every((command) => IGNORES_FAILURE.test(command))
}

/** Whether the script is known, and the first program that fails in it ends it. */
export function endsAtFirstFailure(script: string): boolean {
  return script !== '' && !MAY_GO_ON.test(script)
}

/** Whether the script gives a failed download this code: by `exit 1`, or through a git command that wraps a fetch. */
export function mayExitWith(code: number, script: string): boolean {
  return new RegExp(`\\bexit ${code}\\b|\\bgit (?:pull|submodule)\\b`).test(script)
}

/** `curl --retry` prints the error of each failed attempt, and nothing of the one that works. */
export function retriesQuietly(program: string, script: string): boolean {
  return commandsOf(program, script).some((command) => command.includes('--retry'))
}

export function mayHideRequest(script: string): boolean {
  return FURTHER_SCRIPT.test(script) || UNSEEN_ADDRESS.test(script)
}

/** curl's errors do not repeat its address. For such a line, this is what holds for each curl of the script. */
export function curlRequestFor(line: string, script: string): Request | undefined {
  const commands = /\bcurl: \(/.test(line) ? commandsOf('curl', script) : []
  if (commands.length === 0) return undefined
  const host = hostIn(commands.join('\n'))
  return {
    host: host === 'own' || commands.every((command) => hostIn(command)) ? host : undefined,
    isDownload: commands.every((command) => SAVES_ANSWER.test(command)),
  }
}
