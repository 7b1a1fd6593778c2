export const VERSION = '0.1.0'

export const HELP = `logwich: the failure in a log, in under 2,000 tokens

Usage
  logwich [FILE…]          Digest logs; standard input without FILE
  logwich run -- CMD…      Run a command, store its log, print the digest, exit with its code
  logwich show FILE|ID     Read what was omitted, a page at a time
  logwich compact [FILE]   Shrink any output, text or JSON, without looking for failures

Digest flags (run takes all but --exit-code, --check and --store)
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
  --store                  Keep the redacted log, and say how to read on
  --timeout DURATION       run: stop the command after 90 (seconds), 10m or 1.5h; exit code 124
  --ai-url URL             Add a summary by a model at this OpenAI-compatible endpoint (key: LOGWICH_AI_KEY)
  --ai-model NAME          The model to ask
  --ai-timeout DURATION    How long to wait for it (20)

show flags
  --lines A-B              Also 7, 300- or 21-40,90-95
  --grep REGEX             Matching lines; -i ignores case, -C N sets the context (2)
  --rows A-B               Rows of JSON
  --cursor CURSOR          The next page; the cursor carries its query
  --raw                    Keep colour codes, runner timestamps and progress frames

compact flags
  --near                   Also fold lines that differ only in numbers, timestamps or ids
  --max-lines N            Omit the middle of a longer text (200)
  --head N, --tail N       Lines kept around it (40, 40)
  --array-keep N           Items kept at each end of a long JSON array (5)
  --store                  Keep the redacted original, and say how to read on

show and compact (also --encoding, --redact-env and --quiet)
  --max-tokens N           Budget (show: 2000; compact: none)
  --format json            An envelope with truncated, totalRows, returnedRows, nextCursor, observationId
  --select JSONPATH        Keep only these fields (repeatable)
  --sort KEY               severity (worst, then newest), FIELD (highest first) or FIELD:asc
  --max-rows N             At most this many rows
  --text                   Take JSON as text

Every command
  --store-dir DIR          Where logs are kept (logwich in your cache folder)
  --store-mb N             The oldest go once the store is larger (512)
  -h, --help               This text
  --version                The version
`
