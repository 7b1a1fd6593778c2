import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'

/** The one set that is part of this repository. */
export const STEPS = fileURLToPath(new URL('steps', import.meta.url))

/** The cases of a set of labelled logs: a folder with `cases.jsonl` and `<id>.log.gz`. */
export function labelledLogs(folder) {
  const rows = fs.readFileSync(path.join(folder, 'cases.jsonl'), 'utf8').trim().split('\n')
  const unpack = (name) => gunzipSync(fs.readFileSync(path.join(folder, `${name}.log.gz`)))
  return rows.map(JSON.parse).map((row) => ({
    ...row,
    isHeldBack: row.heldBack ?? isHeldBack(row.project ?? row.id.replace(/-\d+$/, '')),
    read: () => unpack(row.id),
    readPassing: () => (row.green ? unpack(`${row.id}.green`) : undefined),
  }))
}

/** A third of the projects are never tuned on, so that their score says how other projects will fare. */
function isHeldBack(project) {
  return parseInt(createHash('sha256').update(project).digest('hex').slice(0, 8), 16) % 3 === 0
}

export function subfoldersWith(folder, file) {
  return fs
    .readdirSync(folder)
    .map((name) => path.join(folder, name))
    .filter((entry) => fs.statSync(entry).isDirectory() && fs.existsSync(path.join(entry, file)))
}

const MAY_BE_DROPPED = [
  /(?:\x1b|\^\[)\[[\d;?]*[ -/]*[@-~]|\x1b\][^\x07\n]*(?:\x07|\x1b\\)|\x1b\(B/g,
  /\d{4}-\d\d-\d\dT[\d:.]+Z|##\[\w+\]/g,
  /\/(?:home|Users)\/(?:runner\/work|travis\/build)(?:\/[^/\s]+){2}\//g,
  /[\s\0-\x1f]/g,
]

/** Labels are compared without colour, runner stamps and tags, the workspace prefix or white space. */
export const comparable = (text) => MAY_BE_DROPPED.reduce((rest, noise) => rest.replace(noise, ''), text)

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
export const rounded = (value, digits = 3) => Number(value.toFixed(digits))
