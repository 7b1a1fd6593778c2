import { expect, test } from '@jest/globals'
import { localStep, preloading } from '../support/local-step.js'

// Node's own regexes run before any of our code. V8 crashes on such a regex if its compiler was switched since.
test('a regex that ran before the Action started still works after it', async () => {
  const env = preloading(`const early = /a(b+)c/g
    early.exec('abc')
    process.on('exit', () => 'abc abbc'.replace(early, () => ''))`)
  const { code, signal } = await localStep({ run: 'exit 3' }, { env })
  expect([code, signal]).toEqual([3, null])
})
