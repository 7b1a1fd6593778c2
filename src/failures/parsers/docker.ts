import type { Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { placeAt, placesIn } from '../reading/places.js'
import { soundsBad } from '../reading/wording.js'

/** BuildKit closes with the failed instruction's last output, its place in the Dockerfile, and a verdict. */
export const dockerRecap: Parser = {
  name: 'docker',
  keywords: ['\n > ['],
  trigger: /^> \[[^\]]+\] \S.*:$/,
  parse(_, at) {
    if (at.before(1)[0]?.text !== '------') return undefined
    return { through: at.after(40, ({ text }) => text === '------').at(-1) }
  },
}

export const docker: Parser = {
  name: 'docker',
  keywords: ['failed to solve: ', 'Error: building at STEP'],
  trigger:
    /^(?:ERROR: )?(?:(?:failed to build|target \S+): )?failed to solve: (.+)|^Error: (building at STEP .+)/,
  parse([, solve, step], at) {
    const above = at.before(60)
    const where = above.find(({ text }) => /^\S*(?:Docker|Container)file\S*:\d+$/i.test(text))
    const start = above.findIndex(({ text }) => dockerRecap.trigger.test(text))
    const output = withoutMargin(
      above.slice(0, Math.max(0, start)).filter(({ text }) => /^\d+\.\d+ /.test(text)),
      /^\d+\.\d+ /,
    )
    const real = output.find(({ text }) => soundsBad(text))
    const [, file, line] = /^(.+):(\d+)$/.exec(where?.text ?? '') ?? []
    const instruction = above.find(({ text }) => text.includes('| >>> '))
    const finding = {
      message: real?.text ?? solve ?? step ?? '',
      places: [
        ...placesIn(real?.text ?? '').map((place) => ({ ...place, doubtful: true })),
        ...(where ? [placeAt(file, line)] : []),
      ],
      telling: [real, where, instruction, at.line].flatMap((it) => it ?? []),
    }
    return { findings: [{ ...finding, rank: 'crash' }] }
  },
}
