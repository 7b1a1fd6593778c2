name: logwich
description: Run a command, keep its full log, and report the failure in the job summary and one pull request comment
branding:
  icon: layers
  color: orange

inputs:
  run:
    description: The script to run. Give exactly one of `run`, `log-file` and `run-id`.
  shell:
    description: The shell for `run`, as a step's `shell:` takes it. By default the runner's default shell.
  working-directory:
    description: The folder that `run` starts in, or that `log-file` and its paths are relative to. By default the workspace.
  timeout-minutes:
    description: Stops `run` after this long, with exit code 124, and still reports. Fractions are allowed.
  log-file:
    description: Report on this existing log.
  exit-code:
    description: The verdict for `log-file`, as a number or a step's `outcome`. Without it the log is judged on its text.
  run-id:
    description: Report on every failed job of this workflow run.
  name:
    description: The title, and part of the comment's identity. By default the program and its subcommand, such as `npm test`.
  head-lines:
    description: The most lines kept from the start of the log.
    default: '20'
  tail-lines:
    description: The most lines kept from the end of the log.
    default: '40'
  max-tokens:
    description: The digest's budget in estimated tokens, at least 100. `0` lifts it.
    default: '2000'
  evidence:
    description: With `false`, the digest is only the head, one marker and the tail.
    default: 'true'
  comment:
    description: When to comment on the pull request, `on-failure`, `always` or `never`.
    default: on-failure
  on-fixed:
    description: What a passing run does to an earlier failure comment, `update` or `delete`.
    default: update
  pr-number:
    description: The pull request to comment on. By default it is found from the event.
  summary:
    description: Whether to write the job summary.
    default: 'true'
  annotations:
    description: Whether to annotate the first ten failures.
    default: 'true'
  artifact:
    description: When to upload `full.log`, `digest.txt` and `report.json`, `always`, `on-failure` or `never`.
    default: always
  retention-days:
    description: How long the artifact is kept, up to the repository's limit.
    default: '7'
  patterns:
    description: Regexes that find the errors of in-house tools, one a line, with the named groups `file`, `line`, `type` and `message`.
  compare-base:
    description: With `run-id`, whether to mark each cause as new or as also failing on the base branch.
    default: 'true'
  fail-on-error:
    description: Whether the step fails when `run` does. The other two modes only report.
    default: 'true'
  redact:
    description: Further values to redact, one a line.
  token:
    description: The token for the comment and for reading a run's logs.
    default: ${{ github.token }}
  matrix:
    description: Tells matrix legs apart. Leave it unset.
    default: ${{ toJSON(matrix) }}

outputs:
  outcome:
    description: One of `success`, `failure`, `timed-out`, `cancelled` and `unknown`.
  exit-code:
    description: The command's exit code. Empty if it is not known.
  failures:
    description: The FAIL lines that the digest shows.
  failure-count:
    description: The number of distinct failures, shown or not.
  digest:
    description: The text form, FAIL lines and then the excerpt.
  truncated:
    description: Whether `digest` leaves anything out, `true` or `false`.
  digest-file:
    description: The path of the text form.
  report-file:
    description: The path of the JSON report.
  log-file:
    description: The path of the full, redacted log. Empty with `run-id`, where the report names a file for each job.
  artifact-name:
    description: The artifact's name. Empty if none was uploaded.
  artifact-url:
    description: The artifact's address. Empty if none was uploaded.
  pr-number:
    description: The pull request's number. Empty if none was found; with `comment` set to `never`, only a pull request event gives one.
  comment-url:
    description: The comment's address. Empty if none was written.

runs:
  using: node24
  main: dist/index.js
