/** All formats, in the order in which a line is offered to them. */
import type { Format } from '../format.js'
import { annotation } from './annotation.js'
import { auditBoxes, auditTable, cargoAudit, govulncheck, npmAudit } from './audits.js'
import { ava } from './ava.js'
import { biome } from './biome.js'
import { bunTest } from './bun.js'
import { bazelAction, nixHash } from './build-systems.js'
import { esbuild, nextPrerender, placeThenError, turbopack, vite, webpack } from './bundlers.js'
import { cmake, ctest, gtest } from './cmake.js'
import { dartAnalyze, dartTest } from './dart.js'
import { denoTest } from './deno.js'
import { dependabot } from './dependabot.js'
import { codedError, diagnostic } from './diagnostic.js'
import { docker, dockerRecap } from './docker.js'
import { dotnetTest } from './dotnet-test.js'
import { eslintGivesUp } from './eslint.js'
import { exunit } from './exunit.js'
import { folders, packages, testsStart } from './folders.js'
import { blackSyntax, formatters, prettier, prettierSyntax } from './formatters.js'
import { gates } from './gates.js'
import { gitConflict, gitIdentity, gitPush } from './git.js'
import { gitleaks } from './gitleaks.js'
import { ginkgo, goPackage, goTest } from './go-test.js'
import { goCommand, goPanic, goRace } from './go.js'
import { gradleBuild, gradleTest } from './gradle.js'
import { cargoResolver, composerProblem, condaSolver, pip, pipBuild, refusals, uvCauses } from './installs.js'
import { jasmine } from './jasmine.js'
import { jest, jestConsole, jestOpenHandles, jestRecap } from './jest.js'
import { antJunit, junitConsole, scalaCompiler, scalaTest } from './jvm.js'
import { mavenGoal, mavenProject, surefire, surefireFlakes } from './maven.js'
import { minitest } from './minitest.js'
import { mocha } from './mocha.js'
import { appleLinker, cAssert, cppException, linker, sanitizer, valgrind } from './native.js'
import { nodeTest, nodeTestLateError } from './node-test.js'
import { nodeCrash, nodeOutOfMemory } from './node.js'
import { npm, pnpm } from './npm.js'
import { perlTest } from './perl.js'
import { pest, phpunit, testdox } from './phpunit.js'
import { playwright, playwrightFlaky } from './playwright.js'
import { pointedError } from './pointer.js'
import { pester, powershell } from './powershell.js'
import { preCommit } from './pre-commit.js'
import { pytest, pytestDeselected, pytestLines, pytestSummary } from './pytest.js'
import { doctest, python, pythonFatal, unittest } from './python.js'
import { pytestRerun, retries, vitestRetry } from './retries.js'
import { rspec, rspecLoadError } from './rspec.js'
import { rustFailedTests, rustOverflow, rustPanic, rustTestOutput, trybuild } from './rust-test.js'
import { php, rake, ruby } from './scripting.js'
import { sections } from './sections.js'
import { make, makeIgnored, shell, shellcheck, signal } from './shell.js'
import { jekyll, mkdocsStrict } from './site-generators.js'
import { stylish } from './stylish.js'
import { swiftTest } from './swift.js'
import { tap } from './tap.js'
import { terraform } from './terraform.js'
import { successes, totals } from './totals.js'
import { uncaughtTrace } from './trace.js'
import { vitest, vitestUnhandled } from './vitest.js'
import { wrappers } from './wrappers.js'

/** The first format to read a line has it, so the particular comes before the general. */
export const FORMATS: Format[] = [
  annotation,
  retries,
  vitestRetry,
  pytestRerun,
  gates,
  dependabot,
  jest,
  jestConsole,
  jestRecap,
  jestOpenHandles,
  playwright,
  exunit,
  vitest,
  vitestUnhandled,
  bunTest,
  denoTest,
  ava,
  rspec,
  jasmine,
  mocha,
  phpunit,
  tap,
  perlTest,
  nodeTest,
  nodeTestLateError,
  nodeCrash,
  nodeOutOfMemory,
  playwrightFlaky,
  rspecLoadError,
  pytest,
  pytestLines,
  unittest,
  pytestSummary,
  pytestDeselected,
  pip,
  minitest,
  python,
  pythonFatal,
  doctest,
  goTest,
  goPackage,
  ginkgo,
  goPanic,
  goRace,
  goCommand,
  rustTestOutput,
  rustPanic,
  rustOverflow,
  rustFailedTests,
  trybuild,
  surefire,
  surefireFlakes,
  mavenGoal,
  mavenProject,
  gradleBuild,
  junitConsole,
  scalaTest,
  scalaCompiler,
  gradleTest,
  antJunit,
  dotnetTest,
  dartTest,
  dartAnalyze,
  swiftTest,
  pester,
  powershell,
  preCommit,
  terraform,
  bazelAction,
  nixHash,
  sections,
  folders,
  packages,
  testsStart,
  stylish,
  eslintGivesUp,
  biome,
  formatters,
  blackSyntax,
  prettier,
  prettierSyntax,
  shellcheck,
  testdox,
  pest,
  esbuild,
  vite,
  webpack,
  placeThenError,
  turbopack,
  nextPrerender,
  pointedError,
  linker,
  appleLinker,
  sanitizer,
  valgrind,
  cAssert,
  cppException,
  cmake,
  ctest,
  gtest,
  npm,
  pnpm,
  pipBuild,
  refusals,
  composerProblem,
  uvCauses,
  cargoResolver,
  condaSolver,
  gitPush,
  gitConflict,
  gitIdentity,
  npmAudit,
  auditBoxes,
  auditTable,
  cargoAudit,
  govulncheck,
  gitleaks,
  jekyll,
  mkdocsStrict,
  docker,
  dockerRecap,
  make,
  makeIgnored,
  ruby,
  rake,
  php,
  diagnostic,
  codedError,
  wrappers,
  totals,
  successes,
  shell,
  signal,
  uncaughtTrace,
]
