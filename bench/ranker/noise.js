// A step often runs several commands, and the ones that pass print errors and warnings too. Labelled logs show
// too few of those to fit to, so passages of other jobs' passing steps are put in front of a failing step's output.
import { ERROR_WORDS } from '../../build/js/lines/vocabulary/errors.js'

const STEP_START = '##[group]Run '
const SCRIPT_END = '##[endgroup]\n'
const ERROR = '##[error]'
const LINES_AROUND = 4
const MAX_PER_STEP = 3

function plainText(log) {
  const text = new TextDecoder(log[0] === 0xff ? 'utf-16le' : 'utf-8').decode(log)
  return text.replace(/^\S+Z |\r$/gm, '')
}

const soundsAlarming = (line) => ERROR_WORDS.test(line) || /\b(?:warn\w*|not?)\b/i.test(line)

/** The distinct passages of some passing logs that sound as if something had gone wrong. */
export function alarmingPassages(passingLogs) {
  const passages = new Map()
  for (const step of passingLogs.flatMap((log) => plainText(log).split(STEP_START).slice(1))) {
    if (step.includes(ERROR)) continue
    const [output] = step.slice(step.indexOf(SCRIPT_END)).split('\nPost job cleanup.')
    const lines = output.split('\n').filter((line) => !/^##\[(?:end)?group\]/.test(line))
    const alarming = [...lines.keys()].filter((index) => soundsAlarming(lines[index]))
    for (const index of alarming.slice(-MAX_PER_STEP)) {
      const passage = lines.slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1)
      passages.set(lines[index].replace(/\d+/g, '0').slice(0, 30), `${passage.join('\n')}\n`)
    }
  }
  return [...passages.values()]
}

/** A GitHub job's log from its failing step on, with the passage as that step's first output. */
export function afterPassage(log, passage) {
  const text = plainText(log)
  const error = text.indexOf(ERROR)
  const start = text.lastIndexOf(STEP_START, error)
  const output = text.indexOf(SCRIPT_END, start) + SCRIPT_END.length
  if (start < 0 || error < output) return undefined
  return Buffer.from(text.slice(start, output) + passage + text.slice(output))
}
