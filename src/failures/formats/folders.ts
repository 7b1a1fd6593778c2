/** Lines that are no failures, but say where the paths of later failures start, or that tests begin. */
import { anyOf } from '../../log/regex.js'
import type { Format, Signal } from '../format.js'
import { partsOf, triggerFor } from '../text/spellings.js'

const PACKAGE_HEADINGS = [
  /^(?:(?<task>[\w.-]+): )?> (?<name>@?[\w./-]+)@\d\S* [\w:-]+(?: (?<folder>\/.+))?$/, // npm, pnpm
  /^> nx run (?<task>(?<name>[@\w./-]+)):/,
  /^> Task :(?:[\w-]+:)*(?<name>[\w-]+):\w+/, // Gradle
  /^\[INFO\] --- .*\) @ (?<name>\S+) ---$/, // Maven
]

export const folders: Format = {
  name: 'folders',
  keywords: ['ing directory ', ' RUN  v0', 'rootdir: ', 'Directory: /'],
  trigger: anyOf(
    /^\S+: (?:Entering directory [`'](?<entered>.+)'|(?<left>Leaving) directory .*)$/, // make, ninja
    /^RUN {2}v\d\S* (?<vitest>.+)$/,
    /^rootdir: (?<pytest>[^,]+)/,
    /^Directory: (?<yarn>.+)/,
  ),
  read({ groups: { entered, left, vitest, pytest, yarn } = {} }, at) {
    if (yarn !== undefined) {
      const isYarn = at.before(1)[0]?.text.startsWith('Arguments: ')
      return isYarn ? { signals: [{ kind: 'ran-in', folder: yarn }] } : undefined
    }
    if (left !== undefined) return { signals: [{ kind: 'leave-folder' }] }
    if (entered !== undefined) return { signals: [{ kind: 'enter-folder', folder: entered }] }
    return {
      signals: [
        { kind: 'tool-start', folder: vitest ?? pytest },
        { kind: 'section', name: '' },
        { kind: 'tests-start' },
      ],
    }
  },
}

/** Lines that name the package or module whose output follows. */
export const packages: Format = {
  name: 'packages',
  keywords: ['@0', '> nx run ', '> Task :', ') @ '],
  trigger: triggerFor(PACKAGE_HEADINGS),
  read({ input }) {
    const { task: prefix, name: packageName, folder } = partsOf(input, ...PACKAGE_HEADINGS) ?? {}
    // An install script runs in a dependency's folder, which says nothing of what follows it.
    if (folder?.includes('/node_modules/')) return {}
    const signals: Signal[] = [{ kind: 'tool-start', folder, packageName }]
    return { signals: prefix === undefined ? signals : [...signals, { kind: 'prefix', name: prefix }] }
  },
}

export const testsStart: Format = {
  name: 'tests-start',
  keywords: ['running 0', ' T E S T S', '==] Running ', 'TAP version', 'Test project ', 'PHPUnit 0'],
  trigger: anyOf(
    /^running \d+ tests?$/, // cargo
    /^(?:\[INFO\] +)?T E S T S$/, // Maven
    /^\[=+\] Running \d|^Test project /, // GoogleTest, ctest
    /^TAP version|^PHPUnit \d/,
  ),
  read({ input }) {
    const section: Signal[] = input.endsWith('T E S T S') ? [{ kind: 'section', name: 'surefire' }] : []
    return { signals: [{ kind: 'tests-start' }, ...section] }
  },
}
