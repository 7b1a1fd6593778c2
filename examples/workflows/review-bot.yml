# Hands the digest of a failed command to a review bot in the same job.
# Log text is written by the code under test, so it travels only as a file: never in `run:` or `${{ }}`.
name: CI with a review bot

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
      - id: test
        uses: OWNER/logwich@v1
        with:
          run: npm test
      # The code under test has run on this machine and could have replaced the bot. If the bot needs a
      # secret that this code must not see, use review-bot-other-job.yml.
      - name: Ask the review bot
        if: failure() && github.event_name == 'pull_request' && steps.test.outputs.digest-file != ''
        env:
          DIGEST_FILE: ${{ steps.test.outputs.digest-file }}
          LOG_FILE: ${{ steps.test.outputs.log-file }} # for `logwich show "$LOG_FILE" --lines A-B`
        run: ./scripts/review-bot < "$DIGEST_FILE" # your bot
