import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { Linter } from 'eslint'
import { noImportCircle } from '../scripts/no-import-circle.js'

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-circle-'))
afterAll(() => fs.rmSync(folder, { recursive: true }))

test('the lint rule names a circle that closes through a type, and allows other imports', () => {
  const files = {
    'a.ts': "import './leaf.js'\nimport './b.js'\n",
    'b.ts': "export * from './c.js'\n",
    'c.ts': "import type { A } from './a.js'\nimport './leaf.js'\n",
    'leaf.ts': '',
  }
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text)
  const config = {
    files: ['*.ts'],
    plugins: { local: { rules: { circle: noImportCircle } } },
    rules: { 'local/circle': 'error' },
  }
  expect(new Linter({ cwd: folder }).verify(files['a.ts'], config, path.join(folder, 'a.ts'))).toMatchObject([
    { line: 2, message: 'This import closes a circle: b.ts → c.ts → a.ts' },
  ])
})
