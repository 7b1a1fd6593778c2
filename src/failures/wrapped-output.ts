/** In the job log of a step that logwich wrapped, its own lines stand between the command's and the closing block. */
import type { LogWindow } from '../log/watcher.js'

/** What logwich prints first when its command has ended. Earlier releases began with their annotations. */
const MASKING_LINE = /^logwich: masking (?:follows|is strict)/
/** The next line, since the runner logs no exit code for an action. */
export const EXIT_CODE_LEAD = 'logwich: exit code '
const UPLOAD_LINE = '##[group]Upload the log'
const ANNOTATION = /^##\[error\](?<words>.*?)(?: \[×\d+\])?$/
/** The further lines of an annotation, and the commands around the closing block. */
const OTHER_OWN_LINE =
  /^(?:##\[(?:warning|endgroup|debug)\]|This (?:also fails|is worth)|Usual fix: |Reproduce: |::stop|$)/
/** So much of an annotation must be in a FAIL line, which may be cut, to be logwich's own. */
const ANNOTATION_START = 30
const MAX_ANNOTATIONS = 10

/** The last line that the command printed. `block` is the first line of the closing block. */
export function lastLineOfCommand(
  log: LogWindow,
  outputStart: number,
  block: number,
  failLines: string[],
): number {
  let end = block - 1
  for (let line = end, text; line >= outputStart && (text = log.text(line)) !== undefined; line--) {
    if (MASKING_LINE.test(text)) return line - 1
    if (text === UPLOAD_LINE) end = line - 1
  }
  let annotationsLeft = Math.min(failLines.length, MAX_ANNOTATIONS)
  const isOwn = (text = '.'): boolean => {
    const words = ANNOTATION.exec(text)?.groups!.words!.slice(0, ANNOTATION_START)
    if (words === undefined) return OTHER_OWN_LINE.test(text)
    return failLines.some((line) => line.includes(words)) && annotationsLeft-- > 0
  }
  while (end >= outputStart && isOwn(log.text(end))) end--
  return end
}

/** Null if logwich did not state it below this last line of a command. */
export function exitCodeBelow(log: LogWindow, lastLine: number): number | null {
  const stated = log.text(lastLine + 2) ?? ''
  return stated.startsWith(EXIT_CODE_LEAD) ? Number(stated.slice(EXIT_CODE_LEAD.length)) : null
}
