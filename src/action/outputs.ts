import fs from 'node:fs'
import { setOutput, warning } from '@actions/core'
import { messageOf } from '../errors.js'
import type { Report } from '../report/report.js'
import { failLines } from '../report/text.js'

type Outputs = Record<string, string | number | boolean | null | undefined>

/** Windows allows an environment variable 32,767 characters; Linux, 128 KiB. */
const MAX_TEXT_BYTES = 32_000
const CUT_MARKER = '[… cut to fit an output; the `digest-file` output names the whole digest …]'

export function reportOutputs(report: Report): Outputs {
  const digest = fit(report.digest)
  return {
    outcome: report.outcome,
    'exit-code': report.exitCode,
    advice: report.advice,
    'failure-count': report.failures.length + report.failuresOmitted,
    failures: failLines(report).trimEnd(),
    truncated: report.truncated || digest !== report.digest,
    digest,
  }
}

function fit(text: string): string {
  if (Buffer.byteLength(text) <= MAX_TEXT_BYTES) return text
  const start = Buffer.from(text).toString('utf8', 0, MAX_TEXT_BYTES - Buffer.byteLength(CUT_MARKER))
  return start.slice(0, start.lastIndexOf('\n') + 1) + CUT_MARKER
}

export function setOutputs(outputs: Outputs): void {
  try {
    if (process.env.GITHUB_OUTPUT) endLastLine(process.env.GITHUB_OUTPUT)
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value)
  } catch (error) {
    warning(`Could not set the outputs: ${messageOf(error)}. Check the free space in RUNNER_TEMP.`)
  }
}

/** The command may have left its own output without a line end. A blank line would upset `act`. */
function endLastLine(file: string): void {
  if (/[^\n]$/.test(fs.readFileSync(file, 'latin1').slice(-1))) fs.appendFileSync(file, '\n')
}
