# Re-runs a workflow's failed jobs once, if no failure is the author's to fix and a re-run may cure one: a network
# fault, a lost runner, a full disk. GitHub runs this file only from the default branch.
# Causes are compared with the base branch only if the watched workflow runs there too, as with `push: { branches: [main] }`.
name: Re-run transient failures

on:
  # Not a last job of the same run: GitHub refuses to re-run a run that is still going.
  workflow_run:
    workflows: [CI] # the `name:` of each workflow to watch
    types: [completed]

permissions: {}

jobs:
  rerun:
    if: github.event.workflow_run.conclusion == 'failure' && github.event.workflow_run.run_attempt == 1
    runs-on: ubuntu-latest
    permissions:
      actions: write # reads the jobs' logs, and re-runs them
      checks: read # tells a timeout from a cancel
      contents: read # the lines that the test merge changed
      pull-requests: read # the base branch, and the changed lines
    # This job can write, so it must never check out or run the pull request's code.
    steps:
      - id: logwich
        uses: OWNER/logwich@v1
        with:
          run-id: ${{ github.event.workflow_run.id }}
          comment: never
          artifact: never
      - if: steps.logwich.outputs.advice == 'rerun'
        env:
          GH_TOKEN: ${{ github.token }}
          RUN_ID: ${{ github.event.workflow_run.id }}
        run: gh run rerun "$RUN_ID" --failed --repo "$GITHUB_REPOSITORY"
