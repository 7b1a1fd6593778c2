# One command, one comment. A failure is posted on the pull request, and the next green run marks it fixed.
name: CI

on:
  pull_request:
  # Runs of the base branch are what causes are compared with.
  push:
    branches: [main]

permissions:
  actions: read # to tell a new failure from one that main has too
  contents: read
  pull-requests: write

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
      - uses: OWNER/logwich@v1
        with:
          run: npm test
