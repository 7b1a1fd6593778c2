import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const SAMPLES = fileURLToPath(new URL('fixtures/0.1.0', import.meta.url))

export const sample = (name) => fs.readFileSync(path.join(SAMPLES, name), 'utf8')
export const jsonSample = (name) => JSON.parse(sample(name))
