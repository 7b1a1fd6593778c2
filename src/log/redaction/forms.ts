/** The ways in which programs encode a value that they print. Shell quoting is in quoting.ts. */
import { couldBeSecret } from './guesses.js'

/** A shorter piece of base64 would turn up by chance. */
const MIN_BASE64_LENGTH = 8
const XML_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
/** What a workflow command escapes: in its data, in its properties, and in the older `##[name]` syntax. */
const COMMAND_ESCAPES = [/%/g, /[%:,]/g, /[%;\]]/g]
const APOSTROPHES = ["'", '&apos;', '&#39;', '&#039;', '&#x27;']
const ECHO_ESCAPES: Record<string, string> = { '\\': '\\', n: '\n', r: '\r', t: '\t' }

/** The lines of a value that are worth masking one by one. */
export function linesOf(value: string): string[] {
  const lines = value.split(/[\r\n]+/).map((line) => line.trim())
  // A lone brace of a JSON key file tells nothing, and would be masked everywhere.
  return lines.length === 1 ? lines : lines.filter((line) => line.length > 2 && /[\p{L}\d]/u.test(line))
}

/**
 * What a shell makes of a value that it does not print as it is: without quotes its white space collapses, and the
 * `echo` of dash and zsh reads its backslashes as escapes.
 */
export function asShellsAlterIt(value: string): string[] {
  if (!/[\s\\]/.test(value)) return []
  const echoed = value.replace(/\\([\\nrt])/g, (_, letter: string) => ECHO_ESCAPES[letter]!)
  return [value.replace(/\s+/g, ' '), ...(echoed === value ? [] : linesOf(echoed))].filter(couldBeSecret)
}

/** The single-line texts that give a value away: its lines, and its base64, URL, JSON and XML forms. */
export function formsOf(value: string): Set<string> {
  const forms = [
    ...linesOf(value),
    ...asShellsAlterIt(value),
    // Bash traces the right side of `[[ a == "$b" ]]` with a backslash before every character.
    ...linesOf(value).map((line) => ['', ...line].join('\\')),
    ...(/^[\w.-]*$/.test(value) ? [] : escapedForms(value)),
    ...base64Forms(value),
  ]
  return new Set(forms.filter((form) => !/[\r\n]/.test(form)))
}

function escapedForms(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1)
  const form = new URLSearchParams({ v: value }).toString().slice(2)
  const url = encodeURIComponent(Buffer.from(value).toString())
  const strictUrl = url.replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)
  const xml = value.replace(/[&<>"]/g, (char) => XML_ENTITIES[char]!)
  return [
    json,
    url,
    url.replace(/%../g, (escape) => escape.toLowerCase()),
    strictUrl,
    strictUrl.replaceAll('%2F', '/'),
    form,
    ...APOSTROPHES.map((apostrophe) => xml.replaceAll("'", apostrophe)),
    ...COMMAND_ESCAPES.flatMap((signs) =>
      linesOf(value).map((line) => line.replace(signs, encodeURIComponent)),
    ),
  ]
}

/** Alone, and wrapped as `base64` and `openssl` wrap it. */
function wholeBase64(value: string): string[] {
  const whole = Buffer.from(value).toString('base64')
  return whole.length <= 64 ? [whole] : [whole, ...whole.match(/.{1,76}/g)!, ...whole.match(/.{1,64}/g)!]
}

/** At each offset inside a longer text. The characters at either end hold bits of that text, and are left out. */
function embeddedBase64(value: string): string[] {
  const padded = Buffer.from(`\0\0${value}`)
  const length = padded.length - 2
  return [0, 1, 2].map((offset) =>
    padded
      .toString('base64', 2 - offset)
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + length) * 4) / 3)),
  )
}

/** `echo` adds a line feed to what it encodes. Each form also comes in the alphabet for URLs. */
function base64Forms(value: string): string[] {
  return [...wholeBase64(value), ...wholeBase64(`${value}\n`), ...embeddedBase64(value)]
    .filter((form) => form.length >= MIN_BASE64_LENGTH)
    .flatMap((form) => (/[+/]/.test(form) ? [form, form.replaceAll('+', '-').replaceAll('/', '_')] : form))
}

/** What a value says, if it is base64 of a text and not of other bytes. */
export function textOfBase64(value: string): string | undefined {
  if (!/^[\w+/\r\n-]{6,}={0,2}$/.test(value)) return undefined
  const text = Buffer.from(value, 'base64').toString()
  return /[\0-\x08\x0e-\x1f\x7f\ufffd]/.test(text) ? undefined : text.trim()
}
