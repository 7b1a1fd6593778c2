/** Recognises one failure across runs, machines and shifted lines. */
import { createHash } from 'node:crypto'
import { anyOf } from '../log/regex.js'
import { stripWorkspace } from '../log/workspace.js'
import { baseName } from './locating/paths.js'

const ABSOLUTE_FOLDERS = /(?<![\w.:/@~+-])(?:[A-Za-z]:|file:\/\/)?(?:\/[\w.@~+-]+)+\/(?=[\w@-]+\.\w)/
const RELATIVE_FOLDERS = /(?<![\w.:/@-])(?:[\w.@-]+\/)+(?=[\w@-]+\.\w)/

/** What changes from run to run, and what stands for it. Other numbers tell causes apart, so they stay. */
const VOLATILE: [RegExp, string][] = [
  // Where a program was when it was stopped.
  [/(?<=^Timed out|\(exit code \d{1,10}\)|canceled|minutes)\. Last output: .*/, ''],
  // The name of a check is known only in a whole-job log.
  [/^(?:A check|`[^`]{1,80}`) found a change:/, 'Differs:'],
  [/\\+/g, '/'],
  [/(?<![\w.-])(?:[A-Za-z]:)?(?:\/[\w.~-]+){0,5}\/(?:te?mp|_temp|var\/folders)\/[^\s'"`:,)]*/gi, '<temp>'],
  [new RegExp(anyOf(ABSOLUTE_FOLDERS, RELATIVE_FOLDERS), 'g'), ''],
  [/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.,]*Z?|\b\d\d:\d\d:\d\d(?:\.\d+)?/g, '<time>'],
  [
    /\b0x[\da-f]{5,}\b|@[\da-f]{6,8}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{12,}\b/gi,
    '<id>',
  ],
  [
    /(?<![\w.])(?:\d+[hm])*\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?|min(?:utes?)?)\b/g,
    '<duration>',
  ],
  // A port that the system chose, a position in a file, and the numbers of lines and processes.
  [/(localhost|127\.0\.0\.1|\[::1\]):\d{5}\b/g, '$1'],
  [/(\.[A-Za-z]\w{0,5})(?::\d+(?::\d+)?|\(\d+,\d+\))/g, '$1'],
  [/\b(line|column|pid|process|goroutine|thread)[ =:#]{1,2}\d+/gi, '$1'],
  [/\s+/g, ' '],
]

/** The words of a failure, without what changes from run to run. */
export function stableWordsOf(text: string): string {
  const plain = VOLATILE.reduce((words, [part, mark]) => words.replace(part, mark), stripWorkspace(text))
  return plain.slice(0, 200)
}

/** Takes the base name, as that is the same with and without a checkout. */
export function fingerprintOf(path: string | undefined, cause: string): string {
  const hash = createHash('sha256').update(`${baseName(path ?? '')}\n${cause}`)
  return hash.digest('hex').slice(0, 16)
}

export function wordsOf({ type, message }: { type: string | null; message: string }): string {
  return type === null ? message : `${type}: ${message}`
}
