/** The commands that run one test of Python, Ruby and PHP. */
import { posix } from 'node:path'
import { parentOf } from '../../failures/locating/paths.js'
import { fileInTrace, type FailedTest, type Invocation } from './failed-test.js'
import { pathFrom, startOf } from './project.js'
import { literalPattern } from './shell.js'

const PYTEST_FILE = /(?:^|[\\/])(?:test_\w*|\w*_test|tests)\.py$/
const UNITTEST_TITLE = /^(?<method>test\w*|(?:setUp|tearDown)Class) \((?<owner>\w+(?:\.\w+)+)\)/
const PHPUNIT_TITLE = /^(?<method>\w[\w\\]*::\w+)(?: with data set (?<dataSet>#\d+|".*?"(?= \(|$)))?/

export function pytestInvocation(failed: FailedTest): Invocation | undefined {
  const { test, candidate, project } = failed
  const logged = test.file ?? pytestFileInSummary(failed)
  const file =
    logged === undefined
      ? fileInTrace(failed, PYTEST_FILE)
      : project.fileAt({ path: logged, line: null }, candidate.scope)
  if (file === undefined) return undefined
  const folder = startOf(logged ?? '', file) ?? failed.folder
  return { folder, words: ['python', '-m', 'pytest', [pathFrom(folder, file), ...test.names].join('::')] }
}

/** An inherited test's trace never enters its own file. Several files may have a test of one name. */
function pytestFileInSummary({ test, candidate, notes }: FailedTest): string | undefined {
  const name = `.py::${test.names.join('::')}`
  const files = notes
    .below('pytestFailure', candidate.line, candidate.step)
    .filter(({ value }) => value.endsWith(name) || value.includes(`${name} - `))
    .map(({ value }) => value.slice(0, value.indexOf('::')))
  return files.find((file) => candidate.places.some(({ path }) => path.endsWith(file))) ?? files[0]
}

export function unittestInvocation(failed: FailedTest): Invocation | undefined {
  const { folder, test, project, candidate } = failed
  // unittest calls whatever a dotted name leads to, so only the name of a test is passed on.
  const { method, owner } = UNITTEST_TITLE.exec(test.title)?.groups ?? {}
  if (method === undefined || owner === undefined || owner.startsWith('unittest.')) return undefined
  const testClass = owner.endsWith(`.${method}`) ? owner.slice(0, -method.length - 1) : owner
  if (!/test/i.test(testClass)) return undefined
  const name = method.startsWith('test') ? `${testClass}.${method}` : testClass
  if (project.has(folder, 'manage.py')) return { folder, words: ['python', 'manage.py', 'test', name] }

  // Discovery names modules from the folder that it started in.
  const module = `/${parentOf(testClass.replaceAll('.', '/'))}.py`
  const place = candidate.places.find(({ path }) => `/${path.replaceAll('\\', '/')}`.endsWith(module))
  const file = place && project.fileAt(place, candidate.scope)
  const start =
    file === undefined ? '' : posix.relative(`/${folder}`, `/${file}`.slice(0, -module.length) || '/')
  const path = start === '' ? [] : ['env', `PYTHONPATH=${start}`]
  return { folder, words: [...path, 'python', '-m', 'unittest', name] }
}

export function rspecInvocation({
  test,
  candidate,
  notes,
  project,
  folder,
}: FailedTest): Invocation | undefined {
  const listed = notes
    .below('rspecFailure', candidate.line, candidate.step)
    .find(({ value }) => value.endsWith(` # ${test.title}`))
  const { path, example } =
    /^'?\.\/(?<path>.+?\.rb)(?<example>:\d+|\[[\d:]+\])/.exec(listed?.value ?? '')?.groups ?? {}
  const file = path === undefined ? undefined : project.fileAt({ path, line: null }, candidate.scope)
  if (file === undefined) return undefined
  const root = startOf(path!, file) ?? folder
  const bundler = project.nearest(root, 'Gemfile') === undefined ? [] : ['bundle', 'exec']
  return { folder: root, words: [...bundler, 'rspec', `${pathFrom(root, file)}${example}`] }
}

export function phpunitInvocation(failed: FailedTest): Invocation | undefined {
  const { test, project } = failed
  const { method, dataSet } = PHPUNIT_TITLE.exec(test.title)?.groups ?? {}
  if (method === undefined) return undefined
  const file = fileInTrace(failed, /Test\.php$/)
  const configs = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml']
  const folder =
    (file === undefined ? undefined : project.nearest(parentOf(file), ...configs)) ?? failed.folder
  const ending = dataSet === undefined ? '\\b' : `${literalPattern(` with data set ${dataSet}`)}$`
  const filter = `/^${(literalPattern(method) + ending).replaceAll('/', '\\/')}/`
  const program = project.has(folder, 'composer.json') ? 'vendor/bin/phpunit' : 'phpunit'
  return {
    folder,
    words: [program, '--filter', filter, ...(file === undefined ? [] : [pathFrom(folder, file)])],
  }
}
