// Shorter strings are ids and digests, and no longer than their description would be.
const MIN_LENGTH = 256
const DATA_URL = /^data:[\w.+/;=-]{0,100};base64,/
const WRAPPED = /^[^\r\n]{60,76}\r?\n/

/** The bytes that a long base64 string or data URL holds. Undefined for any other string. */
export function decodeBlob(text: string): Uint8Array | undefined {
  if (text.length < MIN_LENGTH) return undefined
  const payload = text.replace(DATA_URL, '')
  const encoded = WRAPPED.test(payload) ? payload.replace(/\r?\n/g, '') : payload.trimEnd()
  if (/[^\w+/=-]/.test(encoded)) return undefined
  // Hex and runs of one letter decode too, but are not base64.
  const mixesCase = /[a-z]/.test(encoded) && /[A-Z]/.test(encoded)
  if (!mixesCase && !encoded.endsWith('=') && payload === text) return undefined
  const bytes = Buffer.from(encoded, 'base64')
  return bytes.toString('base64') === encoded || bytes.toString('base64url') === encoded ? bytes : undefined
}
