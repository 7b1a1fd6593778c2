/**
 * To learn what the runner masks in a text, the Action prints the text as one line, with this character before each of
 * its own lines: `␞const key = 1␞return key`. In a job's log, such a line is no output of the step's command.
 */
export const QUESTION_SEPARATOR = '␞'
