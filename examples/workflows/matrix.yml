# Twelve legs, one comment, grouped by cause. Only the last job can write to the pull request.
name: CI

on:
  pull_request:
  # Runs of the base branch are what causes are compared with.
  push:
    branches: [main]

permissions: {}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
        tz: [UTC, Europe/Berlin, America/New_York, Asia/Tokyo]
    runs-on: ubuntu-latest
    permissions:
      contents: read
    env:
      TZ: ${{ matrix.tz }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      # Gives each leg a summary and annotations. A plain `run: npm test` is reported below just as well.
      - uses: OWNER/logwich@v1
        with:
          run: npm test
          comment: never
          artifact: never

  report:
    # List every other job of the workflow.
    needs: [test]
    # Also after a success, which marks an earlier failure as fixed.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read # jobs and their logs
      checks: read # tells a timeout from a cancel
      contents: read # the lines that the test merge changed
      pull-requests: write
    steps:
      - uses: OWNER/logwich@v1
        with:
          run-id: ${{ github.run_id }}
