name: logwich
description: Run a command, keep its full log, and report the failure in the job summary and one pull request comment
branding:
  icon: layers
  color: orange

inputs:
  run:
    description: The script to run. Give one of `run`, `log-file` and `run-id`, or only `test-report`.
  shell:
    description: The shell for `run`, as a step's `shell:` takes it. By default the runner's default shell.
  working-directory:
    description: The folder that `run` starts in, or that `log-file`, `test-report` and their paths are relative to. By default the workspace.
  timeout-minutes:
    description: Stops each attempt of `run` after this long, with exit code 124, and still reports. Fractions are allowed.
  retries:
    description: How many times a failed `run` may be run again. The last attempt gives the verdict.
    default: '0'
  retry-on:
    description: With `transient`, retries only for a fault of the network, a service or the machine; with `any`, for every failure.
    default: transient
  cache-access:
    description: Whether `run` gets the runner's cache token, `true` or `false`. With `auto`, only if it was exported or seems needed.
    default: auto
  log-file:
    description: Report on this existing log.
  test-report:
    description: Globs of JUnit XML files, one a line, to read with `run` or `log-file`, or alone.
  exit-code:
    description: The verdict for `log-file` or `test-report` alone, as a number or a step's `outcome`. Without it, their text decides.
  run-id:
    description: Report on every failed job of this workflow run.
  scope:
    description: With `run-id`. `run` reports on that run; `commit` on the latest run of every workflow for its commit, in one comment.
    default: run
  name:
    description: The title, and part of the comment's identity. By default the command's start, the workflow's name, or for a whole commit `Pipeline`.
  note:
    description: Your own Markdown, shown under a failure in the comment and the summary, such as how to set up the tests.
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
  issue:
    description: With `on-failure`, keeps one issue open while this fails on the default branch. With `never`, none.
    default: never
  summary:
    description: Whether to write the job summary.
    default: 'true'
  annotations:
    description: Whether to annotate the first ten failures.
    default: 'true'
  artifact:
    description: When to upload the full log and the report, `always`, `on-failure` or `never`.
    default: always
  retention-days:
    description: How long the artifact is kept, up to the repository's limit.
    default: '7'
  patterns:
    description: Regexes that find the errors of in-house tools, one a line, with the named groups `file`, `line`, `type` and `message`.
  baseline:
    description: The path of a passing log of the same command. What it printed too is demoted, and versions that differ are shown.
  compare-base:
    description: Whether to say which causes also fail on the base branch. With `run-id`, the baseline comes from there too.
    default: 'true'
  fail-on-error:
    description: Whether the step fails when `run` does. Without `run`, it only reports.
    default: 'true'
  redact:
    description: Further values to redact, one a line.
  token:
    description: The token for the comment, and for reading runs, logs and the diff.
    default: ${{ github.token }}
  matrix:
    description: Tells matrix legs apart. Leave it unset.
    default: ${{ toJSON(matrix) }}
  job-id:
    description: Links the job's log. Leave it unset.
    default: ${{ job.check_run_id }}

outputs:
  outcome:
    description: One of `success`, `failure`, `timed-out`, `cancelled` and `unknown`.
  exit-code:
    description: The command's exit code. Empty if it is not known.
  advice:
    description: One of `fix`, `rerun` (transient, flaky or a known flake) and `unrelated` (the base branch fails too). Empty without a failure.
  failures:
    description: The FAIL lines that the digest shows, one for each cause.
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
  patch-file:
    description: The path of `fix.patch`, the changes that a formatter, hook or generator asked for. Empty if there is none.
  artifact-name:
    description: The artifact's name. Empty if none was uploaded.
  artifact-url:
    description: The artifact's address. Empty if none was uploaded.
  pr-number:
    description: The pull request's number, if one was found. With `comment` set to `never`, only a pull request event gives one.
  comment-url:
    description: The comment's address. Empty if none was written.

runs:
  using: node24
  main: dist/index.js
