import { UnreadableInput } from './input.js'

export const SNIFF_LENGTH = 4096
const NUL_OR_CONTROL = /[\x00-\x06\x0e-\x1a\x1c-\x1f]/

/** Whether the first bytes of an input are binary data. Throws if they are UTF-16 that no byte-order mark announced. */
export function isBinary(start: Uint8Array): boolean {
  const sample = start.subarray(0, SNIFF_LENGTH)
  if (!NUL_OR_CONTROL.test(Buffer.from(sample).toString('latin1'))) return false
  const utf16 = utf16Order(sample)
  if (utf16)
    throw new UnreadableInput(`The input is UTF-16: pass \`encoding\` ${utf16}, or save it as UTF-8.`)
  // NUL, bell, backspace, escape and white space all turn up in real logs.
  const controls = sample.filter((byte) => byte > 0 && byte < 32 && (byte < 7 || byte > 13) && byte !== 27)
  const notAscii = sample.filter((byte) => byte === 0 || byte > 127)
  return controls.length > sample.length * (notAscii.length > sample.length / 4 ? 0.01 : 0.1) + 1
}

function utf16Order(sample: Uint8Array): string | undefined {
  const isMostlyNul = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && byte === 0 && sample[index ^ 1]! >= 9).length >
    sample.length * 0.4 + 1
  if (isMostlyNul(1)) return 'utf-16le'
  if (isMostlyNul(0)) return 'utf-16be'
  return undefined
}
