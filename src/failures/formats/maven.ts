/** Maven: Surefire's failed and flaky tests, a goal that failed, and a POM that cannot be read. */
import type { Attempt, Format, Signal } from '../format.js'
import { failedTest, readError, shortType } from '../text/error-block.js'
import { withoutMargin, type Line, type LineCursor, joinLines } from '../text/lines.js'
import { leadingPlace, loneFile, placeAt } from '../text/places.js'
import { inSequence } from '../text/spellings.js'
import { closingError, ONLY_SUMS_UP } from './jvm.js'

const LEVEL = /^\[\w+\] */
const HELP_LINK = / -> \[Help \d\]$/

export const surefire: Format = {
  name: 'surefire',
  tool: 'maven',
  keywords: ['<<< FAILURE', '<<< ERROR'],
  trigger: inSequence(
    /^(?:\[ERROR\] )?(?!Tests run)(?<title>[^\s[].*?)(?: --|  ?)?/,
    /Time elapsed: [^<]{1,30}<<< (?:FAILURE|ERROR)!$/,
  ),
  read({ groups: { title = '' } = {} }, at) {
    const ends = /^(?:\[\S+\] )?\[(?:INFO|ERROR|WARNING)\]|<<< (?:FAILURE|ERROR)!|^(?:Running|Results) /
    // mvnd puts the module's name before the title, but not before the error.
    const inTask = at.after(1000, ends)
    const outer = { ...at.line, task: at.line.task.replace(/\n?[^\n]*$/, '') }
    const body = inTask.length > 0 ? inTask : at.at(outer).after(1000, ends)
    const finding = {
      ...failedTest(surefireName(title), at.line, readError(body)),
      attempt: packageOf(title),
    }
    return { findings: [finding], through: body.at(-1) }
  },
}

/** `m(a.B)`, `a.B.m` and `a.B.m(int)[1]` are all `B.m`, which is how the list of flakes can be matched. */
function surefireName(title: string): string {
  const plain = title.replace(/ --$/, '').trim()
  const [, method, owner] = /^(?!\w+\.)(.+)\(([\w.$]+\.[\w$]+)\)$/.exec(plain) ?? []
  return owner === undefined
    ? plain.replace(/^(?:[a-z_\d]+\.)+(?=[A-Z])/, '')
    : `${shortType(owner)}.${method ?? ''}`
}

/** The `a` of those, which the title leaves out. */
function packageOf(title: string): Attempt | undefined {
  const suite = (/^(?:[a-z_\d]+\.)+(?=[A-Z])/.exec(title) ??
    /(?<=\()(?:[\w$]+\.)+(?=[\w$]+\)$)/.exec(title))?.[0]
  return suite === undefined ? undefined : { suite }
}

export const surefireFlakes: Format = {
  name: 'surefire-flakes',
  keywords: ['Flakes:', 'Flaked tests:'],
  trigger: /^(?:\[WARNING\] )?(?:Flakes|Flaked tests):$/,
  read(_, at) {
    const list = withoutMargin(at.after(1000, /Tests run: /), LEVEL)
    const signals = list
      .filter(({ text }) => text !== '' && !text.startsWith('Run '))
      .map(({ text }): Signal => {
        // JUnit 4 has the class twice: `a.B.m(a.B)`. Other brackets tell `m(int)` from `m`.
        const owner = /\(([\w.$]+)\)$/.exec(text)?.[1]
        const name = owner && text.startsWith(`${owner}.`) ? text.slice(0, -owner.length - 2) : text
        return { kind: 'passed-on-retry', tests: [surefireName(name)], attempt: packageOf(name) }
      })
    return { signals }
  },
}

/** The JVM of the tests has died. Surefire names the classes that it was running, which get no report. */
export const surefireCrash: Format = {
  name: 'surefire-crash',
  tool: 'maven',
  keywords: ['Crashed tests:'],
  trigger: /^\[ERROR\] Crashed tests:$/,
  read(_, at) {
    const exitCode = /Process Exit Code: (-?\d+)$/.exec(at.previous)?.[1]
    const classes = at.matching(20, /^\[ERROR\] [\w.$]+$/)
    const findings = withoutMargin(classes, LEVEL).map((line) => ({
      message: `The forked VM terminated${exitCode ? ` with exit code ${exitCode}` : ''} while it ran ${line.text}`,
      places: [
        {
          path: `${line.text.replace(/\$.*/, '').replaceAll('.', '/')}.java`,
          line: null,
          isSuffix: true,
          onlyIfTracked: true,
        },
      ],
      evidence: [line, at.line, ...at.before(1)],
      failsRun: true,
    }))
    return { findings, through: classes.at(-1) }
  },
}

export const mavenGoal: Format = {
  name: 'maven-goal',
  tool: 'maven',
  keywords: ['Failed to execute goal'],
  trigger: /^\[ERROR\] Failed to execute goal (?:\S+ \S+ )?on project \S+(?: (?<said>.+))?$/,
  read({ groups: { said = '' } = {} }, at) {
    const details = withoutMargin(detailsOf(said, at), LEVEL)
    const located = leadingPlace(details[0]?.text ?? '')
    const message = `${said.replace(HELP_LINK, '')} ${located?.rest ?? joinLines(details).replace(HELP_LINK, '')}`
    const places = located ? [located.place] : loneFile(details[0]?.text ?? '')
    return closingError({ message, places, evidence: [at.line, ...details] })
  },
}

/** The rest of a message, up to its help link. For `You have 3 Checkstyle violations`, the first of those above. */
function detailsOf(said: string, at: LineCursor): Line[] {
  const isPlaced = ({ text }: Line): boolean => leadingPlace(text.replace(LEVEL, '')) !== undefined
  const endsList = (line: Line): boolean => !isPlaced(line) || !LEVEL.test(line.text)
  const last = /have \d+ \w+ violation/.test(said) ? at.find(-60, isPlaced) : undefined
  if (last) return [at.at(last).before(1000, endsList).at(-1) ?? last]
  if (HELP_LINK.test(said) || ONLY_SUMS_UP.test(said)) return []
  return at.matching(3, /^\[ERROR\] +(?!-> \[Help)\S/)
}

export const mavenProject: Format = {
  name: 'maven-project',
  tool: 'maven',
  keywords: ['  The project '],
  trigger: /^\[ERROR\] +The project [^\s(]* ?\((.+)\) has \d+ errors?$/,
  read([, file], at) {
    const problems = at.matching(50, /^\[ERROR\] {5}\S/)
    const findings = withoutMargin(problems, /^\[ERROR\]/).map((line) => ({
      message: line.text.replace(/ @ .{0,300}$/, ''),
      places: [placeAt(file, /@ line (\d+)/.exec(line.text)?.[1])],
      evidence: [line, at.line],
    }))
    return { findings, through: problems.at(-1) }
  },
}
