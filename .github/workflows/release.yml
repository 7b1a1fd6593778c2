# CONTRIBUTING.md says how to cut a release. After a failure, re-run the failed jobs: they skip what is done.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+', 'v[0-9]+.[0-9]+.[0-9]+-*']

permissions:
  contents: read

# One at a time, since each compares its version with what is released.
concurrency: release

jobs:
  # Not a call of checks.yml, whose job would need the permission to comment.
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: node scripts/release.js check
      - run: .ci/run

  self-test:
    uses: ./.github/workflows/self-test.yml

  # The jobs below can write, so they install nothing. dist/ is committed, and the checks found it fresh.
  github:
    needs: [checks, self-test]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the major tag and the release
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # brings the major tags
      - run: node scripts/release.js github
        env:
          GH_TOKEN: ${{ github.token }}

  npm:
    needs: github
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      id-token: write # provenance and trusted publishing
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # brings the major tags
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24 # trusted publishing needs npm 11.5.1 or later
      - run: node scripts/release.js npm
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
