import { cleanLine } from '../clean.js'
import { READS_PASSWORD } from './commands.js'
import { isTypedPassword } from './guesses.js'
import type { MaskSet } from './mask-set.js'
import { fromByteString } from './spans.js'

const ADD_MASK = /(?:(?:^|\s)::add-mask::|##\[add-mask\])(?<value>.+)/i
/** Job logs show a mask that was applied already, and the script that asks for one. */
const NO_VALUE = /^(?:\*+|\$\{?[A-Z_]+\}?)$/
const TRACED_ECHO = /^\++ (?:echo(?: -n)?|printf '?%s(?:\\n)?'?) (?:'(?<quoted>\S+)'|(?<bare>[^\s']+))$/

/** Collects the values that a log itself shows to be secret, for a second reading to mask everywhere. */
export class RequestedMasks {
  static readonly keywords = ['add-mask', '+ echo ', '+ printf ']
  private lastEcho = { lineNumber: -Infinity, value: '' }
  private lastLogin = -Infinity

  constructor(private readonly masks: MaskSet) {}

  /** `line` is a string of bytes. */
  read(line: string, lineNumber: number): void {
    if (/add-mask/i.test(line)) for (const frame of fromByteString(line).split('\r')) this.readCommand(frame)
    if (line.includes('+ ')) this.readTrace(cleanLine(fromByteString(line)), lineNumber)
  }

  private readCommand(frame: string): void {
    const value = ADD_MASK.exec(cleanLine(frame))?.groups!.value!.trim()
    if (value === undefined || NO_VALUE.test(value)) return
    this.masks.add(value)
    this.masks.add(value.replace(/%(?:0A|0D|25)/g, decodeURIComponent))
  }

  /** `set -x` prints the two sides of `echo … | docker login --password-stdin` on a line each, in either order. */
  private readTrace(text: string, lineNumber: number): void {
    const echoed = TRACED_ECHO.exec(text)?.groups
    const value = echoed?.quoted ?? echoed?.bare
    if (value !== undefined && isTypedPassword(value) && !/^[A-Za-z][a-z]+[.!:]*$/.test(value)) {
      this.lastEcho = { lineNumber, value }
    } else if (text.startsWith('+') && READS_PASSWORD.test(text)) this.lastLogin = lineNumber
    if (Math.abs(this.lastEcho.lineNumber - this.lastLogin) === 1) this.masks.add(this.lastEcho.value)
  }
}
