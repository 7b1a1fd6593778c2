# One comment for all the workflows of a pull request, also one from a fork. Where another workflow uses
# logwich, set `comment: never` there. GitHub runs this file only from the default branch.
# Causes are compared with the base branch only if the watched workflow runs there too, as with `push: { branches: [main] }`.
name: Report failures

on:
  workflow_run:
    workflows: [CI, Docs] # the `name:` of every workflow that runs for a pull request
    types: [completed] # successes too, which mark an earlier failure as fixed

permissions: {}

# Saves requests when workflows end together. Each report reads them all, so one that is dropped loses nothing.
concurrency: logwich-${{ github.event.workflow_run.head_sha }}-${{ github.event.workflow_run.head_branch }}

jobs:
  report:
    runs-on: ubuntu-latest
    permissions:
      actions: read # runs, jobs and their logs
      checks: read # tells a timeout from a cancel
      contents: read # the lines that the test merge changed
      pull-requests: write
    # This job can write, so it must never check out or run the pull request's code.
    steps:
      - uses: OWNER/logwich@v1
        with:
          run-id: ${{ github.event.workflow_run.id }}
          scope: commit
