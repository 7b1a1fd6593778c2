import type { Parser } from '../parser.js'
import { annotation } from './annotation.js'
import { anyDiff } from './any-diff.js'
import { anyError, anyWarning } from './any-error.js'
import { anyJson } from './any-json.js'
import { anyLocated } from './any-place.js'
import { anyFile, anyItem, anyRow } from './any-list.js'
import { anyFailedTest } from './any-test.js'
import { ava } from './ava.js'
import { biome } from './biome.js'
import { bunTest } from './bun.js'
import { esbuild, vite, webpack } from './bundlers.js'
import { cmake, ctest, gtest } from './cmake.js'
import { denoTest } from './deno.js'
import { codedError, diagnostic } from './diagnostic.js'
import { docker, dockerRecap } from './docker.js'
import { dotnetTest } from './dotnet-test.js'
import { exunit } from './exunit.js'
import { folders, packages, testsStart } from './folders.js'
import { blackSyntax, formatters, prettier, prettierSyntax } from './formatters.js'
import { goPackage, goTest } from './go-test.js'
import { goPanic, goRace } from './go.js'
import { npm, pip, pipBuild, pnpm } from './installs.js'
import { jasmine } from './jasmine.js'
import { jest, jestConsole, jestRecap } from './jest.js'
import {
  gradleBuild,
  gradleTest,
  junitConsole,
  mavenGoal,
  mavenProject,
  scalaTest,
  surefire,
  surefireFlakes,
} from './jvm.js'
import { minitest } from './minitest.js'
import { mocha } from './mocha.js'
import { cAssert, cppException, linker, sanitizer, valgrind } from './native.js'
import { nodeTest, nodeTestLateError } from './node-test.js'
import { nodeCrash, nodeOutOfMemory } from './node.js'
import { perlTest } from './perl.js'
import { phpunit, testdox } from './phpunit.js'
import { playwright, playwrightFlaky } from './playwright.js'
import { pointedError, pointedWarning } from './pointer.js'
import { pytest, pytestLines, pytestSummary } from './pytest.js'
import { doctest, python, pythonFatal, unittest } from './python.js'
import { rspec, rspecLoadError } from './rspec.js'
import { rustFailedTests, rustOverflow, rustPanic, rustTestOutput, trybuild } from './rust-test.js'
import { php, rake, ruby } from './scripting.js'
import { sections } from './sections.js'
import { make, makeIgnored, shell, shellcheck, signal } from './shell.js'
import { stylish, stylishWarnings } from './stylish.js'
import { tap } from './tap.js'
import { successes, totals } from './totals.js'
import { trace } from './trace.js'
import { gates, retries, wrappers } from './verdicts.js'
import { vitest, vitestUnhandled } from './vitest.js'

/**
 * The first parser to read a line has it, so the particular comes before the general.
 * The parsers of a row share a keyword group; there may be 23 rows.
 */
export const PARSER_GROUPS: Parser[][] = [
  [annotation, retries, gates],
  [jest, jestConsole, jestRecap, playwright, exunit, vitest, vitestUnhandled, bunTest, denoTest, ava],
  [rspec, jasmine, mocha, phpunit],
  [tap, perlTest, nodeTest, nodeTestLateError, nodeCrash, nodeOutOfMemory, playwrightFlaky, rspecLoadError],
  [pytest, pytestLines],
  [unittest, pytestSummary, pip, minitest],
  [python, pythonFatal, doctest],
  [goTest, goPackage, goPanic, goRace],
  [rustTestOutput, rustPanic, rustOverflow, rustFailedTests, trybuild],
  [surefire, surefireFlakes, mavenGoal, mavenProject, gradleBuild],
  [junitConsole, scalaTest],
  [gradleTest, dotnetTest],
  [sections, folders, packages, testsStart],
  [stylish, biome, formatters, blackSyntax, prettier, prettierSyntax, shellcheck],
  [testdox, esbuild, vite, webpack, pointedError],
  [linker, sanitizer, valgrind, cAssert, cppException, cmake, ctest, gtest],
  [npm, pnpm, pipBuild, docker, dockerRecap, make, makeIgnored],
  [ruby, rake, php],
  [diagnostic, codedError],
  [wrappers],
  [totals, successes],
  [shell, signal],
  [trace],
]

/** These have no keywords. They see every line before a failure that no other parser explained. */
export const FALLBACKS: Parser[] = [
  anyJson,
  anyDiff,
  trace,
  stylishWarnings,
  pointedWarning,
  anyRow,
  anyFailedTest,
  anyLocated,
  anyFile,
  anyError,
  anyWarning,
  anyItem,
]

/** Those that find lists of failures, which may begin long before the end. */
export const LIST_FALLBACKS = FALLBACKS.filter(
  (parser) => ![trace, anyError, anyWarning, anyItem].includes(parser),
)
