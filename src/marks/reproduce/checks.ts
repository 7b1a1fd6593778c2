/** Linters and formatters that can check one file, and the commands that fix a format or a stale lock file. */
import type { Failure } from '../../report/report.js'

export interface FileCheck {
  /** The files that it reads. Other tools print in the same format. */
  files?: RegExp
  check: string
  fix?: string
}

const FORMATTERS: Record<string, FileCheck> = {
  prettier: { check: 'npx prettier --check', fix: 'npx prettier --write' },
  biome: { check: 'npx @biomejs/biome format', fix: 'npx @biomejs/biome format --write' },
  black: { check: 'black --check', fix: 'black' },
  ruff: { check: 'ruff format --check', fix: 'ruff format' },
  isort: { check: 'isort --check', fix: 'isort' },
}
const LINTERS: Record<string, FileCheck> = {
  eslint: { check: 'npx eslint', files: /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/ },
}
const NOT_FORMATTED = /^(?:Not formatted|Code style issues found|Imports are incorrectly sorted)/

export function fileCheckOf({ tool, message, file }: Failure): FileCheck | undefined {
  const checks = NOT_FORMATTED.test(message) ? FORMATTERS : LINTERS
  const check = Object.hasOwn(checks, tool) ? checks[tool] : undefined
  return file !== null && check?.files?.test(file) !== false ? check : undefined
}

/** What a tool says, and the command that sets it right. */
export const FIXING_COMMANDS: [RegExp, string][] = [
  [/can only install packages when your package\.json and package-lock/, 'npm install'],
  [/ERR_PNPM_OUTDATED_LOCKFILE|pnpm-lock\.yaml is not up to date/, 'pnpm install --no-frozen-lockfile'],
  [/Your lockfile needs to be updated|lockfile would have been modified by this install/, 'yarn install'],
  [/lockfile had changes, but lockfile is frozen/, 'bun install'],
  [/(?:Cargo\.lock needs to be updated but|Cargo\.lock because) --locked/, 'cargo update --workspace'],
  [/lockfile at `uv\.lock` needs to be updated/, 'uv lock'],
  [/changed significantly since poetry\.lock was last generated/, 'poetry lock'],
  [/missing go\.sum entry|updates to go\.mod needed/, 'go mod tidy'],
  [/can't be updated because frozen mode is set|in deployment mode after changing/, 'bundle install'],
  [/lock file is not up to date with the latest changes|is not present in the lock file/, 'composer update'],
  [/rustfmt would reformat/, 'cargo fmt --all'],
]

export const SNAPSHOT_MISMATCH =
  /\bto(?:Match\w*Snapshot|HaveScreenshot)\b|^Snapshot "|Snapshot (?:name: |`.{0,300}` mismatched)/m
/** The runners that rewrite their snapshots when given `-u`. */
export const SNAPSHOT_RUNNERS = new Set(['jest', 'vitest', 'playwright'])
