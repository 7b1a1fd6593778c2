import { readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { digest } from '../../src/index.js'

export const fixture = (name) => readFileSync(join('__tests__/marks/fixtures', name), 'utf8')

export const reportOn = (log, options = {}) =>
  digest([log].flat().join('\n'), { exitCode: 1, cwd: tmpdir(), env: {}, ...options })
