# Keeps one issue open while main or the nightly run is red, and closes it when what failed has passed.
# A pull request gets a comment instead.
name: CI

on:
  pull_request:
  # Runs of the base branch are what causes are compared with.
  push:
    branches: [main]
  schedule:
    - cron: '17 3 * * *'

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm test

  report:
    # List every other job of the workflow.
    needs: [test]
    # Also after a success, which closes the issue.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read # jobs and their logs, the last green run, and later runs
      checks: read # tells a timeout from a cancel
      contents: read # the commits since the last green run
      issues: write
      pull-requests: write # not needed with `comment: never`, if nothing runs for pull requests
    steps:
      - uses: OWNER/logwich@v1
        with:
          run-id: ${{ github.run_id }}
          issue: on-failure
