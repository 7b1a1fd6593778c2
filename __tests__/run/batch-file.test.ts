// scripts/check-windows.js runs such command lines under wine.
import { expect, test } from '@jest/globals'
import { throughCmd } from '../../src/run/batch-file.js'

test.each([
  [['test', '--', 'src\\a.js'], 'test -- src\\a.js'],
  [['C:\\dir x\\', 'next'], '"C:\\dir x\\\\" next'],
  [['a&b', 'say "hi"', ''], '"a&b" "say ""hi""" ""'],
  [['100%PATH%'], '"100%%cd:~,%PATH%%cd:~,%"'],
])('a batch file gets %j', (args, line) => {
  expect(throughCmd('x.cmd', args).args.at(-1)).toBe(`"x.cmd ${line}"`)
})

test('a line break, which would end the command, is refused', () => {
  expect(() => throughCmd('x.cmd', ['a\nb'])).toThrow('line break')
})
