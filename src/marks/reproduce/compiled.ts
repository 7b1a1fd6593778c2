/** The commands that run one test of Go, Rust, the JVM and CTest. */
import { parentOf } from '../../failures/locating/paths.js'
import { fileInTrace, type FailedTest, type FailureSite, type Invocation } from './failed-test.js'
import { pathFrom } from './project.js'
import { literalPattern, pathWord } from './shell.js'

const IMPORT_PATH = /^(?!command-line-arguments$)\w[\w./~-]*$/
const JVM_SOURCE = /\.(?:java|kt|scala|groovy)$/
const JVM_CLASS = /^[A-Za-z_][\w.$]*$/
/** `m`, `a.B.m`, `m(a.B)`, `m{int}[1]` or `m[1](a.B)`, as the versions of Surefire and JUnit differ. */
const SUREFIRE_METHOD = /^(?:[\w$]+\.)*(?<method>[a-z_][\w$]*)(?:(?<parameters>\[)|[({]|$)/
/** A method with its parameter types, or JUnit 4's bare name. Kotlin's may hold spaces. */
const GRADLE_METHOD = /^(?<method>\w[^.()*[\]]*)\([\w, .[\]]*\)$|^(?<bare>[a-z_]\w*)(?:\[.*\])?$/
const CARGO_TARGET = /^(?:-p \w[\w-]* )?--(?:lib|doc|(?:test|bin|example|bench) \w[\w-]*)$/

export function goTestInvocation(failed: FailedTest): Invocation | undefined {
  const { test, candidate, project } = failed
  if (!/^(?:Test|Example|Fuzz)/.test(test.title)) return undefined
  const pattern = test.title.split('/').map((name) => `^${literalPattern(name)}$`)
  const run = (folder: string, target: string): Invocation => ({
    folder,
    words: ['go', 'test', target, '-run', pattern.join('/')],
  })
  const file = fileInTrace(failed, /_test\.go$/)
  if (file === undefined) {
    const { importPath = '' } = candidate.scope
    return run(failed.folder, IMPORT_PATH.test(importPath) ? importPath : './...')
  }
  // Without a checkout the module's folder is unknown, and the package's own will do.
  const folder = project.nearest(parentOf(file), 'go.mod') ?? parentOf(file)
  return run(folder, `./${parentOf(pathFrom(folder, file))}`)
}

export function cargoTestInvocation({ test, candidate, notes, folder }: FailedTest): Invocation | undefined {
  const logged = notes.below('cargoTarget', candidate.line, candidate.step)[0]?.value ?? ''
  const target = CARGO_TARGET.test(logged) ? logged.split(' ') : ['--workspace']
  if (/^\w+(?:::\w+)*$/.test(test.title)) {
    return { folder, words: ['cargo', 'test', ...target, '--', '--exact', test.title] }
  }
  // rustdoc splits a filter at spaces, so a doctest is selected by its item.
  const item = / - (?<item>\w[\w:<>]*) \(line \d+\)/.exec(test.title)?.groups?.item
  return item && target.includes('--doc') ? { folder, words: ['cargo', 'test', ...target, item] } : undefined
}

export function mavenInvocation(failed: FailedTest): Invocation | undefined {
  const { test, project, folder } = failed
  const { method, parameters } = SUREFIRE_METHOD.exec(test.title)?.groups ?? {}
  const testClass = surefireClass(failed, method)
  if (testClass === undefined || !JVM_CLASS.test(testClass)) return undefined
  const selector = method === undefined ? testClass : `${testClass}#${method}${parameters ? '[*]' : ''}`
  const [phase, option, plugin] = /^IT[A-Z]|IT(?:Case)?$/.test(testClass)
    ? ['verify', 'it.test', 'failsafe']
    : ['test', 'test', 'surefire']

  const file = fileInTrace(failed, JVM_SOURCE)
  const module = file === undefined ? undefined : project.nearest(parentOf(file), 'pom.xml')
  // The modules that it depends on are built too, and have no such test.
  const inModule = module === undefined || module === folder ? [] : ['-pl', pathFrom(folder, module), '-am']
  const elsewhere = module === folder ? [] : [`-D${plugin}.failIfNoSpecifiedTests=false`]
  const program = project.has(folder, 'mvnw') ? './mvnw' : 'mvn'
  return { folder, words: [program, phase, ...inModule, `-D${option}=${selector}`, ...elsewhere] }
}

/** Older versions leave the class out of the title, and name only the outer one in the heading. */
function surefireClass(
  { test, candidate, notes }: FailedTest,
  method: string | undefined,
): string | undefined {
  const inTitle = /(?:^|\.)(?<name>[A-Z][\w$]*)\.\w/.exec(test.title)?.groups?.name
  if (inTitle !== undefined) return inTitle
  const outer = notes.above('surefireClass', candidate.line, candidate.step)[0]?.value
  const frames = candidate.evidence.map(
    ({ text }) => /^at (?<owner>[\w.$]+)\.(?<name>[\w$]+)\(/.exec(text)?.groups,
  )
  const nested = frames.find((frame) => frame?.name === method && frame?.owner?.startsWith(`${outer}$`))
  return (nested?.owner ?? outer)?.split('.').at(-1)
}

export function gradleInvocation({
  test,
  candidate,
  notes,
  project,
  folder,
}: FailedTest): Invocation | undefined {
  const [testClass = '', ...inner] = test.title.split(' > ')
  if (!JVM_CLASS.test(testClass)) return undefined
  const index = inner.findIndex((name) => !/^[A-Z]\w*$/.test(name))
  const { method, bare } = GRADLE_METHOD.exec(inner[index] ?? '')?.groups ?? {}
  const name = method ?? bare
  // A display name cannot be selected, so its whole class is.
  const selector =
    name === undefined ? testClass : `${[testClass, ...inner.slice(0, index)].join('$')}.${name}`
  const tasks = notes.below('gradleTask', candidate.line, candidate.step).map(({ value }) => value)
  const task = tasks.filter((it) => /test[^:]*$/i.test(it) && !/:compile[^:]*$/.test(it))
  const ofModule = task.find((it) => it.includes(`:${candidate.scope.packageName}:`))
  const program = project.has(folder, 'gradlew') ? './gradlew' : 'gradle'
  return { folder, words: [program, ofModule ?? task[0] ?? 'test', '--tests', selector] }
}

/** CTest runs programs that report in their own formats, so any failure in a test's output is that test's. */
export function ctestInvocation({
  candidate: { line, step },
  notes,
  project,
}: FailureSite): Invocation | undefined {
  const [start] = notes.above('ctestFolder', line, step)
  const end = start && notes.below('ctestEnd', start.line, step)[0]
  if (!start || !end || end.line < line) return undefined
  // Verbose output comes before its test's result.
  const isVerbose = notes.above('ctestVerbose', line, step).length > 0
  const [result] = notes[isVerbose ? 'below' : 'above']('ctestFailure', line, step)
  const build = project.folderAt(start.value)
  if (!result || result.line < start.line || build === undefined) return undefined
  const filter = `^${literalPattern(result.value)}$`
  return {
    folder: '',
    words: ['ctest', '--test-dir', pathWord(build || '.'), '-R', filter, '--output-on-failure'],
  }
}
