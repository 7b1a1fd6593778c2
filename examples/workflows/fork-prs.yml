# Comments on every pull request, also those from forks, whose own token cannot. If the watched workflow
# uses logwich, set `comment: never` there, or some pull requests get two comments.
# GitHub runs this file only from the default branch.
# Causes are compared with the base branch only if the watched workflow runs there too, as with `push: { branches: [main] }`.
name: Report CI failures

on:
  workflow_run:
    workflows: [CI] # the `name:` of each workflow to watch
    types: [completed] # successes too, which mark an earlier failure as fixed

permissions: {}

jobs:
  report:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      actions: read # jobs and their logs
      checks: read # tells a timeout from a cancel
      contents: read # the lines that the test merge changed
      pull-requests: write
    # This job can write, so it must never check out or run the pull request's code.
    steps:
      - uses: OWNER/logwich@v1
        with:
          run-id: ${{ github.event.workflow_run.id }}
