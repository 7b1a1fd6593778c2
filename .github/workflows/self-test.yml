name: Self-test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  action:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest }
          - { os: ubuntu-latest, shell: pwsh }
          - { os: macos-latest }
          - { os: windows-latest }
          - { os: windows-latest, shell: cmd }
          - { os: windows-latest, shell: bash }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: A passing script
        id: pass
        uses: ./
        with:
          run: |
            node -p "'first'"
            node -p "'second'"
          shell: ${{ matrix.shell }}
          comment: never
          artifact: never

      - name: A failing script
        id: fail
        uses: ./
        continue-on-error: true
        with:
          run: node -e "require('./src/price').formatPrice(1, {})"
          shell: ${{ matrix.shell }}
          working-directory: examples/shop
          comment: never
          annotations: false
          retention-days: 1

      - name: A script that hangs
        id: hang
        uses: ./
        with:
          run: node -e "console.log('waiting'); setInterval(Date, 1000)"
          shell: ${{ matrix.shell }}
          timeout-minutes: 0.1
          fail-on-error: false
          comment: never
          annotations: false
          artifact: never

      - name: Check what was reported
        shell: node {0}
        env:
          STEPS: ${{ toJSON(steps) }}
        run: |
          const assert = require('node:assert/strict')
          const { pass, fail, hang } = JSON.parse(process.env.STEPS)
          assert.equal(pass.outputs.outcome, 'success')
          assert.match(pass.outputs.digest, /first\nsecond/)
          assert.equal(fail.outcome, 'failure')
          assert.match(fail.outputs.failures, /\[FAIL: examples\/shop\/src\/price\.js:4\] TypeError/)
          assert.match(fail.outputs['artifact-url'], /artifacts\/\d+$/)
          assert.equal(hang.outputs.outcome, 'timed-out')
          assert.equal(hang.outputs['exit-code'], '124')
          assert.match(hang.outputs.digest, /waiting/)
