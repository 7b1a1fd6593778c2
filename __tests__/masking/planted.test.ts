// Plants a secret of each kind in every place that the Action publishes, and looks for any piece of it.
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { FOLLOWS_THE_RUNNER, newRunner, placesWith, publishedBy, workflowWith } from './step.js'

const RUNS = 4

/** Words that nothing tells from ordinary ones, joined by signs that one destination or another escapes. */
const word = fc
  .array(fc.tuple(fc.constantFrom(...'bdgklmnrv'), fc.constantFrom(...'aeiou')), {
    minLength: 4,
    maxLength: 4,
  })
  .map((syllables) => syllables.flat().join(''))
const phrase = fc
  .tuple(word, fc.constantFrom(' ', '-', ', ', ':', '%', '|', '`', '<', '.*', '"', 'é', '_', '[', '\\'), word)
  .map(([first, sign, last]) => ({ value: first + sign + last, pieces: [first, last] }))
const token = fc
  .noBias(fc.uint8Array({ minLength: 24, maxLength: 24 }))
  .map((bytes) => Buffer.from(bytes).toString('base64').replace(/\W/g, 'x'))
  .map((value) => ({ value, pieces: value.match(/.{8}/g) }))

/** A failing test with the secret in its name, its message, its source line and many times on a long line. */
const PRINTER = `
const secret = process.argv[2]
const data = secret.replace(/%/g, '%25')
console.log('using ' + secret)
console.log('::group::Log in as ' + data)
console.log('::warning title=theirs ' + data.replace(/[:,]/g, encodeURIComponent) + '::careful with ' + data)
console.log('::endgroup::')
console.log('FAIL ./login.test.js')
console.log('  ● logs in as ' + secret + '\\n')
console.log('    TypeError: refused ' + (secret + ' again, ').repeat(400) + '\\n')
console.log('      at Object.<anonymous> (login.test.js:2:3)\\n')
console.log('Tests:       1 failed, 1 total')
process.exitCode = 1
`

/** How the secret reaches the step. `filled` is the secret itself, or the expression that the workflow has for it. */
const KINDS = {
  'written into the script': (filled) => ({ argument: `'${filled}'` }),
  'in a variable with an innocent name': (filled) => ({ argument: '"$TARGET"', env: { TARGET: filled } }),
  'masked by an earlier step': () => ({ argument: '"$(cat "$RUNNER_TEMP/handed")"' }),
}

async function stepWith(secret, kind, mode, runner) {
  const stepFor = (filled) => {
    const { argument, env = {} } = KINDS[kind](filled)
    const isHanded = kind !== 'masked by an earlier step'
    const titles = isHanded ? { name: `deploy ${filled}`, note: `Ask ${filled} for help.` } : {}
    const work =
      mode === 'run' ? { run: `node print.js ${argument}` } : { 'log-file': 'test.log', 'exit-code': 1 }
    return { with: { ...work, ...titles }, env }
  }
  const { with: inputs, env } = stepFor(secret)
  const printed = []
  const console = { log: (line) => printed.push(line) }
  new Function('process', 'console', PRINTER)({ argv: ['', '', secret] }, console)
  const files = {
    ...workflowWith(stepFor('${{ secrets.VALUE }}')),
    'print.js': PRINTER,
    // The secret straddles the width at which a source line is cut.
    'login.test.js': `test('logs in', () => {\n  ${'logIn(); '.repeat(16)}send(${secret})\n})\n`,
    'test.log': `${printed.join('\n')}\n`,
  }
  return publishedBy(runner, { inputs, env, files, earlier: { handed: secret } })
}

const CASES = Object.keys(KINDS).flatMap((kind) =>
  ['run', 'log-file'].flatMap((mode) => [true, false].map((hasCopy) => ({ kind, mode, hasCopy }))),
)

test.each(CASES)(
  'a secret $kind is published nowhere ($mode, copy: $hasCopy)',
  async ({ kind, mode, hasCopy }) => {
    // With neither the copy nor a trace in the workflow, only its look gives a secret away.
    const secrets = hasCopy || kind !== 'masked by an earlier step' ? fc.oneof(phrase, phrase, token) : token
    await fc.assert(
      fc.asyncProperty(secrets, async ({ value, pieces }) => {
        const step = await stepWith(value, kind, mode, newRunner({ secrets: [value], hasCopy }))
        expect(placesWith(step, ...pieces)).toEqual([])
        expect(step.way === FOLLOWS_THE_RUNNER).toBe(hasCopy)
        // Each place was written, and the masks cost no FAIL line.
        expect(step.outputs.failures).toMatch(
          /^🚨 \[FAIL: login\.test\.js:2\] TypeError: refused \*\*\* again/,
        )
        expect(placesWith(step, 'logs in as ***')).toEqual(
          Object.keys(step.places).filter((place) => place !== 'stepLog' || mode === 'run' || hasCopy),
        )
        expect(step.places.comment).toContain('send(***)')
      }),
      {
        seed: 17 + CASES.findIndex((other) => other.kind === kind && other.mode === mode),
        numRuns: RUNS,
        endOnFailure: true,
      },
    )
  },
)
