/**
 * "Already on the base" must not hide a second, new failure that no format could read. This finds the signs of
 * one: a crash, failed tests that are only counted or listed, or an error outside the tools' reports.
 */
import type { StepRecord } from '../failures/collect/step-record.js'
import type { Findings } from '../failures/findings.js'
import { wordsOf } from '../failures/fingerprint.js'
import type { GuessShape } from '../failures/format.js'
import { meaningOf } from '../failures/exit-codes.js'
import { stableWordsOf } from '../lines/normalise.js'
import type { UnexplainedErrors } from '../report/analysed-log.js'
import type { StatedError } from './stated-errors.js'

const ERROR_SHAPES = new Set<GuessShape | undefined>([
  'crash',
  'tool-message',
  'test-report',
  'shell-error',
  'traceback',
  'trace',
  'located-error',
  'error',
])

/** How many more tests failed, by the runner's totals, than the failures hold. */
export function countUnreadTests({ failures, totals }: Findings): number {
  const failed = Number(/(\d+) failed/.exec(totals ?? '')?.[1] ?? 0)
  const found = failures.reduce((sum, { count, tests }) => sum + Math.max(count, tests.length), 0)
  return Math.max(0, failed - found)
}

export function findUnexplainedErrors(findings: Findings, stated: readonly StatedError[]): UnexplainedErrors {
  const unread = countUnreadTests(findings)
  const signs = unread > 0 ? [`${unread} unread tests`] : []
  const errorsAbove: string[] = []
  const listedTests: string[] = []
  for (const { exitCode, record, shown } of findings.choices) {
    const crash = meaningOf(exitCode)
    if (crash !== undefined) signs.push(crash)
    for (const { tool, tests } of record.listed.all) {
      // A failure that names no test may be that of any test which its runner lists.
      const isUnnamed = shown.some((it) => it.tool === tool && it.tests.size === 0)
      const list = isUnnamed ? signs : listedTests
      for (const title of tests.keys()) list.push(title)
    }
    const lastLine = Math.max(0, ...shown.map((it) => (it.original ?? it).span.to))
    for (const guess of record.guesses.filter(({ shape }) => ERROR_SHAPES.has(shape))) {
      const isBelow = guess.span.from > lastLine && guess.span.from < (record.ownReport?.from ?? Infinity)
      const list = isBelow ? signs : errorsAbove
      list.push(comparable(wordsOf(guess)))
    }
    for (const { text } of outsideReports(stated, record)) signs.push(comparable(text))
  }
  const allStated = stated.map(({ text }) => comparable(text))
  return { signs, accountedFor: [...signs, ...errorsAbove, ...listedTests, ...allStated] }
}

/** The errors of a step that are no part of a tool's report, or of a test run that passed. */
function outsideReports(stated: readonly StatedError[], record: StepRecord): StatedError[] {
  const { step, ownReport, reported, listed, wrappers, harmless } = record
  const explained = [
    ...[...reported.all, ...listed.all, ...wrappers].map(({ span }) => span),
    ...record.successes.map(({ line, testsFrom = line }) => ({ from: testsFrom, to: line })),
    ...harmless,
  ]
  const end = Math.min(step.outputEnd, ownReport?.from ?? Infinity)
  return stated
    .filter(({ line }) => line >= step.outputStart && line <= end)
    .filter(({ line }) => !explained.some(({ from, to }) => from <= line && line <= to))
}

/** Every word with a digit is dropped: counts change with each new test, and `db-x7k2p` with each run. */
const comparable = (words: string): string => stableWordsOf(words).replace(/\b\w*\d\w*/g, '0')
