# Lets the tests pass on a pull request if every failure is a known flake: one that failed in the same way and then
# passed on two other pull requests, in files that this one did not change. Any other failure that the log shows
# fails the job.
name: CI

on:
  pull_request:
  # Runs of the base branch are what causes are compared with.
  push:
    branches: [main]

permissions:
  actions: read # to tell a new failure from one that main has too
  contents: read
  pull-requests: write # the comments remember the flakes

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - id: tests
        uses: OWNER/logwich@v1
        continue-on-error: true # the next step decides
        with:
          # One command that runs every test. Whatever `&&` or `--bail` skips after a flake would pass untested,
          # and so would a further command that fails silently.
          # Do not set `comment: never`: the step would not look for known flakes, and none would pass.
          run: npm test
      - name: Fail unless every failure is a known flake
        if: steps.tests.outcome == 'failure'
        env:
          REPORT: ${{ steps.tests.outputs.report-file }}
        # `advice` alone would not do: it is `rerun` for a network fault too.
        run: |
          jq --exit-status '.outcome == "failure" and .advice == "rerun" and all(.failures[]; .knownFlake)' "$REPORT"
          echo '::warning::Only known flakes failed, so the job passes.'
