import { RECAP, type Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { failedTest, readError, shortType } from '../reading/error-block.js'
import { placeAt, placesIn } from '../reading/places.js'
import { joined } from '../reading/wording.js'

export const surefire: Parser = {
  name: 'maven',
  keywords: ['<<< FAILURE', '<<< ERROR'],
  trigger:
    /^(?:\[ERROR\] )?(?!Tests run)([^\s[].*?)(?: --|  ?)?Time elapsed: [^<]{1,30}<<< (?:FAILURE|ERROR)!$/,
  parse([, title = ''], at) {
    const body = at.after(1000, ({ text }) =>
      /^\[(?:INFO|ERROR|WARNING)\]|<<< (?:FAILURE|ERROR)!|^(?:Running|Results) /.test(text),
    )
    return { findings: [failedTest(surefireName(title), at.line, readError(body))], through: body.at(-1) }
  },
}

/** `m(a.B)`, `a.B.m` and `a.B.m(int)[1]` are all `B.m`, which is how the list of flakes can be matched. */
function surefireName(title: string): string {
  const plain = title.replace(/ --$/, '').trim()
  const [, method, owner] = /^([\w[\]]+)\(([\w.$]+\.[\w$]+)\)$/.exec(plain) ?? []
  return owner === undefined
    ? plain.replace(/^(?:[a-z_\d]+\.)+(?=[A-Z])/, '')
    : `${shortType(owner)}.${method ?? ''}`
}

export const surefireFlakes: Parser = {
  name: 'maven',
  keywords: ['Flakes:', 'Flaked tests:'],
  trigger: /^(?:\[WARNING\] )?(?:Flakes|Flaked tests):$/,
  parse(_, at) {
    const list = withoutMargin(
      at.after(1000, ({ text }) => text.includes('Tests run: ')),
      /^\[\w+\] ?/,
    )
    const names = list.filter(({ text }) => !text.startsWith('Run '))
    return {
      passed: names.flatMap(({ text }) => [surefireName(text), surefireName(text.replace(/\(.*/, ''))]),
    }
  },
}

export const mavenGoal: Parser = {
  name: 'maven',
  keywords: ['Failed to execute goal'],
  trigger: /^\[ERROR\] Failed to execute goal (?:\S+ \S+ )?on project \S+ (.+)/,
  parse([, said = '']) {
    const message = said.replace(/ -> \[Help \d\]$/, '')
    const rank = /test failures|Compilation failure/i.test(message) ? 'wrapper' : 'crash'
    return { section: RECAP, findings: [{ message, rank }] }
  },
}

export const junitConsole: Parser = {
  name: 'junit',
  keywords: [' => org.', ' => java', ' => com.', ' => io.', ' => net.', ' => kotlin.'],
  trigger: /^=> (\w+\.[\w.$]+(?::.*)?)$/,
  parse([, head = ''], at) {
    const source = at.find(-2, ({ text }) => /^\w+Source \[/.test(text))
    const title = source && at.at(source).before(1)[0]
    if (!title) return undefined
    const body = at.after(400, ({ text }) => /^JUnit \w+:|^Test run finished|^\w+Source \[/.test(text))
    const error = readError([{ ...at.line, text: head }, ...body])
    return {
      findings: [failedTest(title.text.replace(/^JUnit \w+:/, ''), title, error)],
      through: body.at(-1),
    }
  },
}

export const gradleTest: Parser = {
  name: 'gradle',
  keywords: [' FAILED'],
  trigger: /^(\w\S* > .+) FAILED$/,
  parse([, test = ''], at) {
    const body = at.after(400, ({ text, indent }) => text !== '' && indent <= at.line.indent)
    // By default Gradle prints no message, only `Type at File.java:9` for each link of the chain.
    const short = body.flatMap(({ text }) => {
      const [, type, file, line] = /^(?:Caused by: )?([\w.$]+)(?: at ([\w$-]+\.\w+):(\d+))?$/.exec(text) ?? []
      const folder = test.slice(0, test.indexOf(' ')).split('.').slice(0, -1)
      const places =
        file === undefined ? [] : [{ ...placeAt([...folder, file].join('/'), line), partial: true }]
      return type === undefined ? [] : { type: shortType(type), places }
    })
    const error =
      short.length === body.filter(({ text }) => text !== '').length
        ? {
            type: short.at(-1)?.type,
            message: '',
            places: short.reverse().flatMap(({ places }) => places),
            telling: body,
          }
        : readError(body)
    return { findings: [failedTest(test, at.line, error)], through: body.at(-1) }
  },
}

export const gradleBuild: Parser = {
  name: 'gradle',
  keywords: ['* What went wrong'],
  trigger: /^\* What went wrong:$/,
  parse(_, at) {
    const body = at.after(60, ({ text }) => /^\* (?:Try|Exception is):/.test(text))
    const causes = body.filter(({ text }) => text.startsWith('> '))
    const said = causes.length > 0 ? causes.slice(0, 3) : body.slice(0, 2)
    const message = joined(withoutMargin(said, /^> /))
    const places = at.before(3).flatMap(({ text }) => placesIn(text))
    const rank = /failing tests|Compilation (?:failed|error)/.test(message) ? 'wrapper' : 'crash'
    return { section: RECAP, findings: [{ message, places, rank, telling: [...said, ...body.slice(0, 5)] }] }
  },
}

export const mavenProject: Parser = {
  name: 'maven',
  keywords: ['  The project '],
  trigger: /^\[ERROR\] +The project [^\s(]* ?\((.+)\) has \d+ errors?$/,
  parse([, file], at) {
    const problems = at.after(50, ({ text }) => !/^\[ERROR\] {5}\S/.test(text))
    const findings = withoutMargin(problems, /^\[ERROR\]/).map((line) => ({
      message: line.text.replace(/ @ .{0,300}$/, ''),
      places: [placeAt(file, /@ line (\d+)/.exec(line.text)?.[1])],
      telling: [line, at.line],
    }))
    return { findings, through: problems.at(-1) }
  },
}

export const scalaTest: Parser = {
  name: 'scalatest',
  keywords: ['*** FAILED ***'],
  trigger: /^(?:\[info\] )?- (.+) \*\*\* FAILED \*\*\*/,
  parse([, test = ''], at) {
    const below = at.after(
      100,
      ({ text, indent }) => indent <= at.line.indent && !text.startsWith('[info]   '),
    )
    const body = withoutMargin(below, /^\[info\]/)
    const error = readError(body)
    const [, message = error.message, file, line] = /^(.*) \((\w+\.scala):(\d+)\)$/.exec(error.message) ?? []
    const declared = file === undefined ? [] : [{ ...placeAt(file, line), partial: true }]
    const places = [...declared, ...error.places]
    return { findings: [failedTest(test, at.line, { ...error, message, places })], through: below.at(-1) }
  },
}
