name: Checks

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # Not wrapped: a broken logwich must not be able to hide its own failing tests.
      - id: checks
        shell: bash
        run: .ci/run 2>&1 | tee "$RUNNER_TEMP/checks.log"
      - if: ${{ !cancelled() }}
        uses: ./
        with:
          name: Checks
          log-file: ${{ runner.temp }}/checks.log
          exit-code: ${{ steps.checks.outcome }}
          artifact: on-failure
