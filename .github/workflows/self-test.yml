name: Self-test

on:
  pull_request:
  push:
    branches: [main]
  workflow_call: # from release.yml

permissions:
  contents: read

jobs:
  action:
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest }
          - { os: ubuntu-latest, shell: pwsh }
          - { os: ubuntu-latest, container: 'node:24' }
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

      - name: Megabytes of output, in one write
        id: large
        uses: ./
        with:
          run: |
            node -e "fs.writeFileSync('large.txt', ('x'.repeat(99) + '\n').repeat(50000))"
            cat large.txt
          shell: bash
          timeout-minutes: 2
          comment: never
          artifact: never

      - name: A pipeline
        id: pipeline
        uses: ./
        with:
          run: node -e "console.error('a warning'); process.stdout.write(fs.readFileSync('large.txt'))" | tee copy.txt
          shell: bash
          timeout-minutes: 2
          comment: never
          artifact: never

      - name: A script that passes the second time
        id: retry
        uses: ./
        with:
          run: node -e "process.exitCode = Number(!fs.existsSync('ran')); fs.writeFileSync('ran', '')"
          shell: ${{ matrix.shell }}
          retries: 1
          retry-on: any
          comment: never
          artifact: never

      - name: The default shell of a plain step
        id: plain-shell
        if: runner.os != 'Windows'
        run: echo "bash=${BASH_VERSION:-none}" >> "$GITHUB_OUTPUT"

      - name: The default shell of a wrapped step
        id: wrapped-shell
        if: runner.os != 'Windows'
        uses: ./
        with:
          run: echo "bash=${BASH_VERSION:-none}" >> "$GITHUB_OUTPUT"
          comment: never
          artifact: never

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

      # On a host these are plain letters, which only the runner's copy of the log gives away. If GitHub moves that
      # copy, the check below fails. A container job and act have none, and get values that strict masking finds.
      - name: Make three secrets
        id: plant
        shell: node {0}
        env:
          IS_STRICT: ${{ matrix.container || env.ACT }}
        run: |
          const fs = require('node:fs')
          const { randomBytes, randomInt } = require('node:crypto')
          const word = () => Array.from({ length: 6 }, () => 'bdlmnrst'[randomInt(8)] + 'aeio'[randomInt(4)]).join('')
          const secrets = [1, 2, 3].map(() => (process.env.IS_STRICT ? randomBytes(24).toString('hex') : word()))
          for (const secret of secrets) console.log(`::add-mask::${secret}`)
          fs.appendFileSync(process.env.GITHUB_OUTPUT, `script=${secrets[0]}\nvariable=${secrets[1]}\n`)
          fs.writeFileSync('secrets.txt', secrets.join('\n'))

      - name: Print one from the script, one from a variable and one from a file
        id: secrets
        uses: ./
        env:
          TARGET: ${{ steps.plant.outputs.variable }}
        with:
          run: |
            echo "Error: no access for ${{ steps.plant.outputs.script }}, $TARGET and $(tail -n 1 secrets.txt)"
            exit 1
          shell: bash
          fail-on-error: false
          comment: never
          annotations: false
          retention-days: 1

      - if: ${{ !env.ACT }}
        uses: actions/download-artifact@v6
        with:
          name: ${{ steps.secrets.outputs.artifact-name }}
          path: published

      - name: Check that no secret was published
        shell: node {0}
        env:
          LOG_FILE: ${{ steps.secrets.outputs.log-file }}
        run: |
          const assert = require('node:assert/strict')
          const fs = require('node:fs')
          const path = require('node:path')
          // act cannot serve the artifact back, so there the files are read where they were uploaded from.
          const folder = process.env.ACT ? path.dirname(process.env.LOG_FILE) : 'published'
          for (const name of ['full.log', 'digest.txt', 'report.json']) {
            const text = fs.readFileSync(path.join(folder, name), 'utf8')
            assert.ok(text.includes('no access for ***, *** and ***'), `${name} lacks the masked line`)
            for (const secret of fs.readFileSync('secrets.txt', 'utf8').split('\n'))
              assert.ok(!text.includes(secret), `${name} holds a secret`)
          }

      - name: Check what was reported
        shell: node {0}
        env:
          STEPS: ${{ toJSON(steps) }}
        run: |
          const assert = require('node:assert/strict')
          const steps = JSON.parse(process.env.STEPS)
          const { pass, fail, large, pipeline, retry, hang } = steps
          const read = (step, output) => require('node:fs').readFileSync(step.outputs[output], 'utf8')
          assert.equal(pass.outputs.outcome, 'success')
          assert.match(pass.outputs.digest, /first\nsecond/)
          assert.equal(fail.outcome, 'failure')
          assert.match(fail.outputs.failures, /\[FAIL: examples\/shop\/src\/price\.js:4\] TypeError/)
          assert.match(fail.outputs['artifact-url'], /artifacts\/\d+$/)
          assert.equal(read(large, 'log-file').length, 5000000)
          assert.equal(read(pipeline, 'log-file').length, 5000000 + 'a warning\n'.length)
          assert.equal(JSON.parse(read(retry, 'report-file')).sources[0].attempts, 2)
          assert.equal(steps['wrapped-shell'].outputs.bash, steps['plain-shell'].outputs.bash)
          assert.equal(hang.outputs.outcome, 'timed-out')
          assert.equal(hang.outputs['exit-code'], '124')
          assert.match(hang.outputs.digest, /waiting/)

      - name: Windows processes and batch files
        if: matrix.shell == 'cmd'
        run: npm ci && node scripts/check-windows.js
