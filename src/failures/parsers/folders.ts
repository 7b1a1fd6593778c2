import type { Parser } from '../parser.js'

/** Lines that say where the paths of later failures start. */
export const folders: Parser = {
  name: 'folders',
  keywords: ['ing directory ', ' RUN  v0', 'rootdir: ', 'Directory: /'],
  trigger:
    /^\S+: (?:Entering directory [`'](.+)'|(Leaving) directory .*)$|^RUN {2}v\d\S* (.+)$|^rootdir: ([^,]+)|^Directory: (.+)/,
  parse([, entered, left, vitest, pytest, yarn], at) {
    if (yarn !== undefined)
      return at.before(1)[0]?.text.startsWith('Arguments: ') ? { ranIn: yarn } : undefined
    if (left !== undefined) return { leave: true }
    return entered === undefined
      ? { runsIn: vitest ?? pytest, section: '', testsStart: true }
      : { enter: entered }
  },
}

/** Lines that name the package or module whose output follows. */
export const packages: Parser = {
  name: 'packages',
  keywords: [
    '\n> @',
    ': > ',
    '.0 test',
    '.0 build',
    '.0 lint',
    '.0 type',
    '.0 check',
    '> nx run ',
    '> Task :',
    ') @ ',
  ],
  trigger:
    /^(?:([\w.-]+): )?> (@?[\w./-]+)@\d\S* [\w:-]+(?: (\/.+))?$|^> nx run ([@\w./-]+):|^> Task :([\w:-]+):\w+|^\[INFO\] --- .*\) @ (\S+) ---$/,
  parse: ([, prefix, npm, folder, nx, gradle, maven]) => ({
    packageName: npm ?? nx ?? maven ?? gradle?.split(':').at(-1),
    prefix: prefix ?? nx,
    runsIn: folder,
  }),
}

export const testsStart: Parser = {
  name: 'tests',
  keywords: ['\nrunning 0', ' T E S T S', '==] Running ', 'TAP version', 'Test project ', 'by Sebastian'],
  trigger:
    /^running \d+ tests?$|^(?:\[INFO\] +)?T E S T S$|^\[=+\] Running \d|^TAP version|^Test project |^PHPUnit \d/,
  parse: () => ({ testsStart: true }),
}
