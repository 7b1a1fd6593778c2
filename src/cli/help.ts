export const VERSION = '0.1.0'

export const HELP = `logwich: the failure in a log, in under 2,000 tokens

Usage
  logwich [FILE…]          Digest logs; standard input without FILE

Digest flags
  --exit-code N            The command's exit code; without it the log is judged on its text
  --format FORMAT          text (default), failures, markdown or json
  --max-tokens N           Budget of the text form (2000; at least 100; 0 lifts it)
  --head N, --tail N       At most this many first and last lines (20, 40)
  --no-evidence            The plain sandwich: head, one marker, tail
  --pattern REGEX          A format of your own, with named groups file, line, type, message (repeatable)
  --redact-env NAME        Also redact this variable's value (repeatable)
  --encoding NAME          The input's encoding (utf-8)
  --check                  Exit 1 if there is a FAIL line
  -q, --quiet              No size line on standard error

  -h, --help               This text
  --version                The version
`
