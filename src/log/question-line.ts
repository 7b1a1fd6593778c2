/**
 * To learn what the runner masks in a text, the Action prints a folded group with this title. The text follows as one
 * line, with the separator before each of its own lines: `␞const key = 1␞return key`.
 */
export const QUESTION_TITLE = 'logwich: asking the runner what it masks'
export const QUESTION_SEPARATOR = '␞'

/** In a job's log, such a line is no output of the step's command. */
export function isQuestionLine(text: string): boolean {
  return text.startsWith(QUESTION_SEPARATOR) || text === `##[group]${QUESTION_TITLE}`
}
