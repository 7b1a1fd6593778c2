// Compares a report with the labels of a failed job: `says`, the words of its cause, and `at`, its places.
import { comparable } from './corpus.js'

/** A line that holds the cause only past this many characters has not named it. */
const READ_LENGTH = 300

export const firstFailLine = ({ digest }) =>
  digest.split('\n').find((line) => line.startsWith('🚨 [FAIL')) ?? ''

export function namesCause(text, says, length = READ_LENGTH) {
  const read = comparable(text.slice(0, length))
  return says.some((words) => read.includes(comparable(words)))
}

/** There is no checkout, so paths are compared by their ends. A line without a location may quote the place. */
export function isLocated(report, place) {
  const { file, line } = report.failures[0] ?? {}
  if (!file) return firstFailLine(report).replaceAll('\\', '/').includes(place)
  const [, wantedFile, wantedLine] = /^(.*?)(?::(\d+))?$/.exec(place)
  const isSameFile =
    `/${file}`.endsWith(`/${wantedFile}`) || (file.includes('/') && `/${wantedFile}`.endsWith(`/${file}`))
  return isSameFile && (wantedLine === undefined || line === Number(wantedLine))
}
