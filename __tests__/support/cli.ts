import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from '@jest/globals'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = path.join(ROOT, 'dist/cli/index.js')

const scratchRoot = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-test-')))
afterAll(() => fs.rmSync(scratchRoot, { recursive: true, force: true }))

/** A new folder holding the given files, removed after the test file has run. */
export function scratch(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratchRoot, 'd-'))
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true })
    fs.writeFileSync(path.join(folder, file), content)
  }
  return folder
}

/** A scratch folder whose files git tracks. */
export function checkout(files) {
  const folder = scratch(files)
  execFileSync('git', ['init', '-q'], { cwd: folder })
  execFileSync('git', ['add', '-Af'], { cwd: folder })
  return folder
}

/**
 * Runs the built CLI, with none of this process's CI variables or secrets. All test files share its default store,
 * so a test that reads `last` needs `--store-dir`.
 */
export function logwich(args, { input = '', cwd = scratch(), env = {} } = {}) {
  const { PATH, SystemRoot } = process.env
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { PATH, SystemRoot, HOME: process.env.LOGWICH_TEST_HOME, ...env },
  })
  const result = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (result.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (result.stderr += text))
  child.stdin.on('error', () => {}).end(input)
  return new Promise((resolve) => child.on('close', (code) => resolve({ ...result, code })))
}
