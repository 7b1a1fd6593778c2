import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const ENTRIES = ['action', 'cli']
const ADAPTERS = ['ai', 'analysis', 'checkout', 'compact', 'github', 'paging', 'run']
const CORE = ['digest', 'failures', 'json', 'report']

const folders = (names) => names.map((name) => `src/${name}/**`)
const upward = (names) => ({
  regex: `^(\\.\\./)+((${names.join('|')})/|index\\.js$)`,
  message: 'Imports point one way: entries → adapters → core → log.',
})
const io = {
  regex: '^(@actions/|node:(fs|child_process|net|http|os|process))|/log/(read|spool|full-log)\\.js$',
  message: 'The core does no I/O.',
}
const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })

export default defineConfig(
  { ignores: ['dist', 'build', '**/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['examples/shop/**'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: folders(ADAPTERS), rules: restrict(upward(ENTRIES)) },
  { files: folders(CORE), rules: restrict(upward([...ENTRIES, ...ADAPTERS]), io) },
  { files: folders(['log']), rules: restrict(upward([...ENTRIES, ...ADAPTERS, ...CORE])) },
)
