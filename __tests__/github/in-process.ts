// The steps of scenario.ts and runs.ts, run in this process. Tests that use them cannot be concurrent.
import { runInProcess } from '../support/in-process.js'
import { reportsBy } from './runs.js'
import { stepsBy } from './scenario.js'

export const step = stepsBy(runInProcess)
export const { reportAfter, reportAsLastJob } = reportsBy(runInProcess)
