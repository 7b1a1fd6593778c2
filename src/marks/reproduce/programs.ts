/**
 * Which commands of a CI script may be handed to a developer. The proof is a program that only checks or builds, or a
 * task or script whose name says that it does. Any other command gives no `reproduce`. Makefiles and shell scripts are
 * not read, so a `make test` that deploys, and whose log does not show that, is still given.
 */
import { posix } from 'node:path'
import { baseName } from '../../failures/locating/paths.js'
import { isSecretName } from '../../log/redaction/names.js'
import { anyOf } from '../../log/regex.js'
import { isLiteral, unquoted } from './statements.js'

const listOf = (text: string): Set<string> => new Set(text.split(/,\s+/))

/** They only check, whatever their arguments. */
const CHECKERS =
  listOf(`tsc, vue-tsc, tsgo, jest, vitest, eslint, pytest, py.test, unittest, mocha, ava, knip, prettier, biome, mypy, pyright, pyrefly, ty,
  ruff, flake8, black, isort, bandit, codespell, typos, vale, behave, radish, rspec, rubocop, phpunit, phpstan, psalm,
  perlcritic, phpcs, pint, pest, gofmt, rustfmt, clang-format, clang-tidy, gcc, g++, cc, c++, clang, clang++, javac, rustc, esbuild,
  compileall, py_compile, babel, jasmine, tap, tape, xo, standard, tsd, attw, size-limit, sass, postcss, tailwindcss`)
/** They check or build, unless an argument says otherwise, as `--push` or `--target install` does. So do `ctest` and `yamllint`, by their names. */
const BUILDERS =
  listOf(`cmake, msbuild, xcodebuild, webpack, rollup, tsup, eleventy, tox, nox, sphinx-build, build, docker build,
  docker buildx build, docker compose build, podman build, pre-commit run, prek, cypress run, helm lint,
  idf.py set-target, terraform validate, terraform fmt`)
/** Their first argument names what they do. */
const RUN_ONE_TASK = listOf(`npm, pnpm, yarn, bun, deno, nx, turbo, lerna, ng, next, nuxt, astro, vite, tauri,
  playwright, cargo, cross, wasm-pack, go, mage, dotnet, swift, dart, flutter, melos, mix, stack, cabal, zig, meson,
  bazel, bazelisk, composer, hatch, pixi, poe, rails, jekyll, mkdocs, forge, hardhat, west, idf.py, manage.py,
  setup.py, django, artisan, react-scripts, craco, vue-cli-service, nest, gatsby, docusaurus, vitepress, remix`)
/** Each of their arguments names a task. With none, they build. */
const RUN_TASKS = listOf(
  'make, gmake, ninja, gradle, gradlew, mvn, mvnw, ant, sbt, lein, rebar3, gulp, grunt, rake, just, task, run-s, run-p, npm-run-all',
)

/** Where a package manager puts a project's tools. */
const INSTALLED = /(?:node_modules\/(?:\.|[\w-]+\/)|vendor\/|venv\/)bin\//
/** What stands before the program that does the work. */
const LAUNCHER = new RegExp(
  `^(?:${
    anyOf(
      /\w+=\S*|env|cross-env|time|timeout \d+\w?|(?:xvfb-run|xvfb-maybe|nyc|c8)(?: -\S+)*/,
      /(?:yarn|pnpm)(?= (?:jest|vitest|mocha|playwright|eslint|prettier)(?: |$))/,
      /(?:npx|bunx|uvx|(?:npm|pnpm|yarn|bundle) exec)(?: -\S+)*/,
      /(?:uv|poetry|pdm|pipenv|coverage) run(?: (?:--(?:with|extra|group|python|source)|-C) \S+| -\S+)*/,
      /python[\d.]*(?: -[umB])*|node(?: (?:-r|--require|--import|--loader) \S+| --(?!test|check)\S+)*|tsx|ts-node|(?:ba)?sh(?: -[eux]+)?|ruby|php|perl|rust-script/, // interpreters
    ).source
  }) `,
)
/** Options whose value is the next word. Any other option is taken to have none, so its value would have to be a check. */
const TAKES_VALUE = anyOf(
  /^(?:-[CFfpwxPT]|-pl|workspace)$/,
  /^--(?:filter|prefix|dir|directory|cwd|workspace|file|projects|project-dir|tests|console|warning-mode)$/,
)
/** Options, toolchains such as `+nightly`, counts, variables, and words that lead to the task. */
const NO_TASK = /^(?:-.*|\+(?:nightly|beta|stable|\d).*|\d+|\w+=.*|run|run-script|run-many|affected|clean)$/
/** In lower case, with a space between the words of a name: `type check` for `typeCheck` and `type:check`. */
const NAMES_A_CHECK = anyOf(
  /(?<!\bla|\bat)test|lint|check(?!out)/,
  /\b(?:specs?|unit|e2e|smoke|cov|coverage|ci|qa|types?|vet|clippy|fmt|format|analy[sz]e|verify|validate)\b/,
  /\b(?:build|compile|assemble|package|jar|docs?|detekt)\b|^all$/,
)
/** Likewise. It publishes, or changes more than the build's own output. */
const NAMES_AN_EFFECT = anyOf(
  /publish|deploy|release|upload|\b(?:push|ship|submit|promote|login|registry|sync|bump|(?<!pre )commit)\b/,
  /\b(?:scan|record|sonar\w*|coveralls|codecov|chromatic|jib|gh pages)\b/, // they send their results to a service
  /\b(?:sudo|(?:un)?install|destroy|delete|drop|reset|prune|purge|wipe|migrate|seed|tear ?down|clean ?up|apply|provision)\b/,
)
/** Such words that do nothing of the kind. */
const NO_EFFECT = new RegExp(
  anyOf(
    /--release\b|(?:-c|--config|--configuration|--profile) release\b/, // a build profile
    /(?<=[ =]|(?:assemble|bundle|compile|lint|test)\w{0,40})Release/, // the same in .NET, CMake and Android
    / -D\S+| --no-\S+/, // settings
  ),
  'g',
)
/** A task may well empty its own `dist`, but not undo a developer's work or run what it downloads. */
const DESTROYS = /\bgit (?:clean|checkout|restore|stash)\b|\brm (?:-\w+ )+["']?(?:[/~$]|\.\.)|\| *(?:ba)?sh\b/
/** An address, or an absolute path, which is one of CI's machine. */
const ELSEWHERE = /:\/\/|(?:^|[=, ]|^-[A-Z])(?:\/[\w.-]+(?:\/|$)|[A-Z]:[\\/])|%\w+%/

/** With one of these, the command itself leads to another folder. */
export const CHOOSES_FOLDER =
  /^(?:-[CFfrw]|-ws|workspaces?|--(?:prefix|dir|cwd|filter|recursive|workspace|file|manifest))/
const OF_NPM =
  /^(?:vue-tsc|tsc|tsgo|tsx|ts-node|vite|esbuild|webpack|rollup|eslint|prettier|biome|jest|vitest|mocha|ava|playwright)$/

/** The program that does the work, and its arguments: `pytest -q`, for `CI=1 uv run python -m pytest -q`. */
export function withoutLaunchers(words: readonly string[]): string[] {
  let line = words.map((word) => unquoted(word).replace(/\s/g, '_')).join(' ')
  while (LAUNCHER.test(line)) line = line.replace(LAUNCHER, '')
  return line.split(' ')
}

export const programOf = (words: readonly string[]): string => baseName(withoutLaunchers(words)[0]!)

export const isChecker = (words: readonly string[]): boolean => CHECKERS.has(programOf(words))

/** Whether it runs the scripts of a package.json. */
export const runsScripts = (words: readonly string[]): boolean =>
  /^(?:p?npm|yarn|bun|run-[sp]|npm-run-all|turbo|nx|lerna)$/.test(programOf(words))

/** Whether it runs those of other packages than the one in its folder. */
export const choosesPackage = (words: readonly string[]): boolean =>
  runsScripts(words) && words.some((it) => CHOOSES_FOLDER.test(it) || /^(?:turbo|nx|lerna)$/.test(it))

/** A package's scripts find these tools in node_modules, and a shell does not. */
export const withNpx = (words: string[]): string[] => (OF_NPM.test(words[0]!) ? ['npx', ...words] : words)

/** Whether the words hold no secret, and mean the same on a developer's machine. */
export function isPortable(words: readonly string[]): boolean {
  const hasLogin = words.includes('-u') && words.includes('-p')
  return (
    !hasLogin &&
    words.every(isLiteral) &&
    !words.map(unquoted).some((it) => ELSEWHERE.test(it) || namesSecret(it))
  )
}

/** Whether the command checks or builds, and does no more. */
export function onlyChecks(words: readonly string[]): boolean {
  const [path = '', ...args] = withoutLaunchers(words)
  const program = baseName(path)
  const isInstalled = path === program || INSTALLED.test(path)
  if (isInstalled && CHECKERS.has(program.replace(/\.js$/, ''))) return true
  // Maven installs into its own cache.
  const ownArgs = /^mvnw?$/.test(program) ? args.map((it) => (it === 'install' ? 'verify' : it)) : args
  if (namesAnEffect([path, ...ownArgs].join(' '))) return false
  if (isInstalled && /^[a-z-]+(?:lint|test|check|mocha)(?:-cli\d?)?$/.test(program)) return true
  if ([0, 1, 2].some((count) => BUILDERS.has([program, ...args.slice(0, count)].join(' ')))) return true
  const tasks = ownArgs.filter((it, index) => ![it, args[index - 1] ?? ''].some((it) => TAKES_VALUE.test(it)))
  const [first, ...others] = tasks.filter((it) => !NO_TASK.test(it))
  if (RUN_TASKS.has(program)) return first === undefined || [first, ...others].every(namesACheck)
  if (RUN_ONE_TASK.has(program)) return first !== undefined && namesACheck(first)
  const name = /(?:^|[/_-])(?:tests?|e2e|\w*lint)\//.test(path) ? 'test' : program
  return scriptOf(words) !== undefined && namesACheck(name)
}

/** The script of the repository that a command runs, such as `ci/lint.sh` or `gradlew`. */
export function scriptOf(words: readonly string[]): string | undefined {
  const path = withoutLaunchers(words)[0]!
  const isScript = /^[\w-]+\.\w+$|\//.test(path) && !INSTALLED.test(path) && path !== 'idf.py'
  return isScript ? posix.normalize(path) : undefined
}

/** Whether a line that a task ran, as its log shows, does more than check or build. */
export function hasEffect(line: string): boolean {
  return DESTROYS.test(line) || namesAnEffect(line.replace(/\binstall\b/g, ''))
}

function namesAnEffect(command: string): boolean {
  return NAMES_AN_EFFECT.test(wordsIn(command.replace(NO_EFFECT, ' ')))
}

const namesACheck = (name: string): boolean => CHECKERS.has(name) || NAMES_A_CHECK.test(wordsIn(name))

/** `--token`, `-Dsonar.password=…` or `API_KEY=…`. */
export function namesSecret(word: string): boolean {
  const name = /^-+([\w.-]+)|^(\w+)=/.exec(word)?.slice(1).join('')
  return name !== undefined && isSecretName(name.replace(/\W/g, '_').toUpperCase())
}

function wordsIn(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[\W_]+/g, ' ').toLowerCase()
}
