/**
 * Lines that sound like an error, whatever tool printed them. Each term includes the one before:
 *
 *     ERROR_LABEL   error: unknown type name
 *     STATED_ERROR  src/a.c:3:1: error: unknown type name
 *     ERROR_WORDS   retrying the failed request
 */
import { Term } from '../term.js'
import { DISK_KEYWORDS } from './disk.js'
import { PLAIN_FAULT } from './faults.js'
import { ECHOED_COMMAND, INCIDENTAL } from './routine.js'
import { PASSED_TEST } from './success.js'
import { DEBUG_OUTPUT, TOLERATED, WARNING } from './tolerated.js'

/** A line with `ERROR_WORDS` or an `ASSERTION` nearly always holds one of these, so others need not be decoded. */
export const ERROR_KEYWORDS = [
  ...DISK_KEYWORDS,
  ...['error', 'err!', 'fail', 'fatal', 'panic', 'exception', 'traceback', 'assert', 'expected', 'not ok'],
  ...['not found', 'no such', 'undefined', 'cannot', 'could not', 'unable to', 'denied', 'refused'],
  ...['timed out', 'segmentation', 'aborted', 'killed', 'crash', 'invalid', 'mismatch', 'missing'],
  ...['violation', '✗', '✘', '✕', '✖', '×', '❌', '●', '\ndiff ', '\n@@ ', '\nE  '],
]

/** The name of a program may stand before a label, as in `gcc: error:`. A space follows it, except in Chinese. */
const PROGRAM = /^(?:[\w./+-]{1,60}(?: ?\(\d+\))?: )?/
const label = ({ source }: RegExp): RegExp => new RegExp(`${PROGRAM.source}(?:${source})(?= +\\S|(?<=：)\\S)`)

/** A line that opens with a label, so that the rest of it is a message. */
export const ERROR_LABEL = new Term({
  words: [
    label(/\[?(?:(?:\w+ ){0,2}error|fatal|critical|panic|err)\]?(?:\[\w+\])?(?:[:!]| -|(?<=\]))/),
    label(/error [\w@]{1,30}[/-][\w/-]{1,60}:/), // with the name of a rule
    label(/\[\w{1,60}error\]/), // Astro
    label(/e:/), // apt, Kotlin
    label(
      /\[?(?:erro|errore|erreur|fehler|błąd|hata|lỗi|ошибка|помилка|错误|錯誤|エラー|오류)(?:\s?[:!：]|\])(?! *0$)/,
    ), // `error` in other languages
  ],
  patterns: [
    /^\*\* \(/, // Elixir
    /^(?:\S+ ){0,3}(?:\[ {0,4})?(?:ERROR|FATAL|CRITICAL)\]?:? +\S/, // a logger's level
    /^[\w.$\\:]{0,200}(?:Error|Exception|Failure|Failed|Errno::)\w{0,12}(?: \[\w+\])? ?: +(?!0$)\S/, // a type
  ],
  yes: [
    'fatal: refusing to merge unrelated histories',
    'fatal error - scanner input buffer overflow',
    '[CRITICAL] WORKER TIMEOUT (pid:21151)',
    'panic: no flag given [recovered, repanicked]',
    'ERR! lint failed',
    'error no-circular: src/a.js →',
    '[InvalidContentEntryDataError] blog → hello data does not match collection schema.',
    'E: Unable to locate package cowsay',
    "ERRO: linha 3: código IBGE inválido '33045'",
    "errore: l'ampiezza dell'istruzione deve essere positiva",
    'erreur\u00a0: option inconnue «\u00a0nope\u00a0»',
    "Fehler: Unbekannte Option: `nope'",
    'Błąd: podwójne spacje nie są dopuszczalne.',
    "hata: bilinmeyen seçenek 'nope'",
    'lỗi: chiều dài chỉ dẫn phải là dương',
    'ошибка: удаляемый префикс должен быть неотрицательным',
    "помилка: не вдалося об'єднати нотатки",
    "錯誤: 未知選項 `nope'",
    "错误：未知选项 `nope'",
    '[错误] 账号 1 签到失败：Cookie 已过期，请重新登录',
    'エラー: 命令幅は正の数値でなければいけません',
    '오류: 다음 파일의 로컬 변경 사항을 병합 때문에 덮어 쓰게 됩니다.',
    '** (RuntimeError) no quota',
    'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
    'AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:',
    'System.InvalidOperationException: queue is closed',
    'Failure: test_a(ATest)',
    'Failed: DID NOT RAISE ValueError',
    'Errno::ENOENT: No such file or directory @ rb_sysopen - a.yml',
  ],
  no: [
    'Fehler: 0',
    'DeprecationWarning: use b instead',
    'Errors: 0',
    'error:',
    'src/a.c:3:1: error: unknown type name',
  ],
})

/** A line with a label, an exception, a crash or a failed test anywhere in it. */
export const STATED_ERROR = new Term({
  patterns: [
    /\b(?:[Ee]rror|[Ff]atal|panic|Failure|Failed)(?: ?[A-Z]{0,3}\d+|\[\w+\])?:(?! *0\b)|\[(?:error|fail)\]/, // a label
    /[a-z](?:Error|Exception)(?::|$)|^Traceback|panicked at|Segmentation fault/, // an exception or a crash
    /^\s*not ok |^E {2,}\S|[✗✘✕✖❌●]|\.\.\. ?[Ff]ailed$/, // a failed test
    /^\s*(?:[Ee]xpected|Actual|Received) *:/, // its values
    /(?<![\w/.\\-]|\b0 )(?:ERROR|FAIL(?:ED|URES?)?|FATAL)(?![\w/=-]|\.\w|: *0\b)/, // a word in capitals
  ],
  includes: [ERROR_LABEL],
  unless: [PASSED_TEST, INCIDENTAL],
  yes: [
    "src/cart.ts(1,20): error TS2304: Cannot find name 'total'.",
    'error[E0382]: borrow of moved value: `entries`',
    'lint_test.go:13: fatal: no database configured',
    'panic: no flag given [recovered, repanicked]',
    '  2) Failure:',
    'E       Failed: DID NOT RAISE ValueError',
    '[error] src/broken.ts: SyntaxError: Expression expected. (2:12)',
    '  ✘ [fail]: admin needs a login',
    'java.lang.IllegalStateException: account is frozen',
    'toolz/tests/test_curried.py:11: AssertionError',
    'Traceback (most recent call last):',
    "thread 'main' (62) panicked at build.rs:2:57:",
    'Fatal Python error: Segmentation fault',
    'not ok 2 - test/len.test.js > pair # time=15.36ms',
    'gofmt....................................................................Failed',
    'Expected: (9) < (4), actual: 9 vs 4',
    '  Actual: 2',
    'Received: undefined',
    'ERROR failed to read chapter `plugins.md`',
    'FAILED test_a.py::test_a - LookupError: no id in row',
    '[INFO] BUILD FAILURE',
    'FATAL:  role "root" does not exist',
  ],
  no: [
    '✓ throws a TypeError: on bad input',
    'Failed: 0',
    'Tests: 12 PASSED, 0 FAILED',
    'ON_ERROR=stop LOG_LEVEL=warn make',
    '    at createTSError (src/index.ts:859:12)',
  ],
})

/** A line with any word of failure, such as `failed` or `cannot`. */
export const ERROR_WORDS = new Term({
  words: [
    /(?<!\b(?:0|no|without) )(?:errors?|errored|err!|fail(?:ed|s|ures?|ing)?)(?!=|: *0\b)/, // but not a count of none
    /fatal|exception|panic/,
    /abort(?:ed|ing)|killed|crashed/,
    /cannot|can't|could(?: not|n't)|unable to/,
    /does not|must/,
  ],
  includes: [STATED_ERROR, PLAIN_FAULT],
  unless: [PASSED_TEST, INCIDENTAL],
  yes: [
    'Errored scenarios:',
    'npm error gyp ERR! node-gyp -v v11.5.0',
    'Summary: 2 fails, 0 passes',
    'error: gpg failed to sign the data',
    '1 items had failures:',
    'Failing test case: test_n(',
    'fatal runtime error: stack overflow, aborting',
    'Exception in thread "main" java.lang.AssertionError',
    'panic: no flag given [recovered, repanicked]',
    'Execution of a.pl aborted due to compilation errors.',
    'killed by signal 6 SIGABRT',
    'replacing crashed worker gw0',
    'Cannot connect to proxy.',
    "Module not found: Can't resolve './basket'",
    'npm error Could not resolve dependency:',
    "ESLint couldn't find an eslint.config.(js|mjs|cjs) file.",
    'Unable to establish SSL connection.',
    'tar: This does not look like a tar archive',
    'operator right argument type must be specified',
  ],
  no: [
    'Found 0 errors',
    'compiling error.go with -Werror',
    'Finished without errors',
    'ok=3 changed=1 failed=0',
    '✓ fails on bad input',
    'checking for a missing header... no',
  ],
})

/** A line with words of failure that is not a warning, debug output, an echoed command or a tolerated error. */
export const COMPLAINT = new Term({
  includes: [ERROR_WORDS],
  unless: [WARNING, DEBUG_OUTPUT, TOLERATED, ECHOED_COMMAND],
  yes: ['error: gpg failed to sign the data'],
  no: [
    'warning: could not remove the lock',
    'The upload failed, retrying',
    '+ ./report --on error',
    'DEBUG the first lookup failed',
  ],
})

/** A line with `assert` or `expect`. The check that it tells of may have passed. */
export const ASSERTION = new Term({
  words: [/assert\w*|expect\w*/],
  unless: [PASSED_TEST, INCIDENTAL],
  yes: ['AssertionError: Lists differ: [1, 2] != [1, 3]', "Failure/Error: expect('x').to match(/y/)"],
  no: ['✓ returns the expected total', 'Unexpected token <', 'Compiling src/assert.c'],
})

/** Where the first strong word of failure stands in a text, or -1. A long line is cut around it. */
export function errorWordIndex(text: string): number {
  return text.search(/\b(?:error|fail|fatal|panic|assert|expected)|Error\b|Exception\b|ERROR|FAIL|FATAL/)
}
