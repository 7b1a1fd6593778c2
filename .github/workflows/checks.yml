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
    timeout-minutes: 30
    permissions:
      actions: read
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

  # Not part of .ci/run, which needs only Node, git and bash.
  actionlint:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 .github/workflows/*.yml examples/workflows/*.yml
