import { clipLine } from '../../log/clip.js'

// Text we did not write goes only into code spans, fences and <code>: backslash escapes would
// not stop GitHub from turning `@name` and `#12` into a mention and a link.

// GitHub's parser gives up on long delimiters, so a long run of backticks could not be fenced in.
const LONG_RUN = /(`{32})`+/g

/** The text, and a run of backticks that nothing in it can close. */
function delimit(raw: string, least: number): [text: string, delimiter: string] {
  const text = raw.replace(LONG_RUN, '$1…')
  let length = least
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1)
  return [text, '`'.repeat(length)]
}

function oneLine(text: string): string {
  return clipLine(text.replace(/[\0-\x1f\x7f\u2028\u2029]+/g, ' ').trim(), 300) || ' '
}

export function code(raw: string): string {
  const [text, delimiter] = delimit(oneLine(raw), 1)
  const padding = delimiter.length > 1 ? ' ' : ''
  return delimiter + padding + text + padding + delimiter
}

/** Words that neither Markdown nor GitHub's automatic links act on. */
const PLAIN_WORD = /^["(]?(?!GH-\d)[a-z\d]+(?:['-][a-z\d]+)*[")]?[.,:;]?$/i

/** A sentence that may quote a log. What it has in backticks is code, and so is any word that is not plain. */
export function sentence(text: string): string {
  const words = text.match(/`[^`]+`[.,:;]?(?!\S)|\S+/g) ?? []
  return words
    .map((word) => {
      const [, quoted, stop] = /^`([^`]+)`([.,:;]?)$/.exec(word) ?? []
      return quoted ? code(quoted) + stop : PLAIN_WORD.test(word) ? word : code(word)
    })
    .join(' ')
}

/** A command is copied, so it is never cut or joined into one line. */
export function copyable(text: string): string {
  return text === oneLine(text) ? ` ${code(text)}` : `\n\n${fence(text)}\n`
}

/** For use inside an HTML element, where code spans are not parsed. */
export function htmlCode(text: string): string {
  return `<code>${oneLine(text).replace(/[&<>`]/g, (char) => `&#${char.charCodeAt(0)};`)}</code>`
}

export function fence(raw: string): string {
  const [text, delimiter] = delimit(raw, 3)
  return `${delimiter}text\n${text}\n${delimiter}`
}

/** A lone carriage return ends a line too, and would end the quote and any fence in it. */
export function quote(markdown: string): string {
  return markdown
    .split(/\r\n?|\n/)
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n')
}

export function details(summary: string, body: string, open: boolean): string {
  return `<details${open ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

/** Two spaces break the line in a summary and a file too, not only in a comment. */
export const LINE_BREAK = '  \n'

/** `label` is Markdown. Without a web address it stands alone. */
export function link(label: string, url: string | null | undefined): string {
  if (!url || !/^https?:\/\//.test(url)) return label
  return `[${label}](${url.replace(/[^\w\-.~:/?#=&%+]+/g, percentEncode)})`
}

export function percentEncode(text: string): string {
  return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&')
}
