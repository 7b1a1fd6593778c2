# Hands the digest to a review bot in a job of its own, so the code under test never sees the bot's key.
# Log text is written by the code under test, so it travels only as a file: never in `run:` or `${{ }}`.
name: CI with a review bot in another job

on:
  pull_request:
  # Runs of the base branch are what causes are compared with.
  push:
    branches: [main]

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      actions: read # to tell a new failure from one that main has too
      contents: read
      pull-requests: write
    outputs:
      artifact: ${{ steps.test.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - id: test
        uses: OWNER/logwich@v1
        with:
          run: npm test

  review:
    needs: test
    # Only for pull requests from this repository: those from forks get no secrets.
    if: >-
      failure() && needs.test.outputs.artifact != '' &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.base.sha }} # the bot as merged, not as the pull request has it
          persist-credentials: false
      - uses: actions/download-artifact@v6
        with:
          name: ${{ needs.test.outputs.artifact }}
          path: ${{ runner.temp }}/ci-log # digest.txt, report.json and full.log, outside the checkout
      - name: Ask the review bot
        env:
          CI_LOG: ${{ runner.temp }}/ci-log # for `logwich show "$CI_LOG" --lines A-B`
          BOT_API_KEY: ${{ secrets.BOT_API_KEY }}
        run: ./scripts/review-bot < "$CI_LOG/digest.txt" # your bot
