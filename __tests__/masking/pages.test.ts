import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { StepPages } from '../../src/masking/pages.js'
import { scratch } from '../support/cli.js'

test("the step's pages are read in order, also those that were deleted before their turn", async () => {
  const folder = scratch({
    't_job_1.log': 'earlier steps, mark',
    't_step_1.log': 'mark',
    't_old_1.log': 'other',
  })
  const pages = StepPages.find(folder, 'mark')
  for (const number of [2, 3]) fs.writeFileSync(path.join(folder, `t_step_${number}.log`), `, page ${number}`)
  await sleep(100)
  fs.rmSync(folder, { recursive: true })
  const reads = [1, 2, 3, 4].map(() => Buffer.from(pages.read()).toString())
  pages.close()
  expect(reads).toEqual(['mark', ', page 2', ', page 3', ''])
})
