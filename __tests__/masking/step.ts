// Runs a step on the stand-in runner, and gathers all that it published.
import fs from 'node:fs'
import path from 'node:path'
import { inflateRawSync } from 'node:zlib'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { checkout, scratch } from '../support/cli.js'
import { startGitHub } from '../support/github/index.js'
import { runInProcess } from '../support/in-process.js'
import { Runner } from '../support/runner.js'

export const FOLLOWS_THE_RUNNER = "logwich: masking follows the runner's own copy of this log."

export function newRunner(options) {
  return new Runner(scratch(), options)
}

/** A workflow file whose job has these steps. */
export function workflowWith(...steps) {
  return { '.github/workflows/ci.yml': stringify({ jobs: { test: { steps } } }) }
}

/**
 * @param options.files the checkout
 * @param options.earlier the files that earlier steps left in RUNNER_TEMP, such as `set_output_1`
 * @param options.isBundle starts the built Action instead of running its source
 */
export async function publishedBy(runner, { files = {}, earlier = {}, isBundle = false, ...options }) {
  const github = await startGitHub()
  try {
    const setting = { workspace: checkout(files), temp: scratch(earlier), runner, ...options }
    const step = await (isBundle ? runAction : runInProcess)(github, setting)
    const named = ['log-file', 'digest-file', 'report-file'].map((output) => step.outputs[output])
    const comment = github.comments[0]?.body ?? ''
    const hidden = /<!-- logwich-tests (\S+)/.exec(comment)?.[1]
    const places = {
      comment,
      hiddenLine: hidden ? inflateRawSync(Buffer.from(hidden, 'base64url')).toString() : '',
      artifact: github.artifacts.flatMap(({ name, files }) => [name, ...Object.values(files)]).join('\n'),
      // As we wrote it: the runner's masking must not be needed.
      summary: step.summary,
      annotations: JSON.stringify(
        runner.annotations.filter(({ properties }) => !properties.includes('theirs')),
      ),
      outputs: JSON.stringify(step.outputs),
      files: named
        .map((file) => (file ? fs.readFileSync(file, 'utf8') + path.basename(file) : ''))
        .join('\n'),
      stepLog: runner.log,
    }
    const fullLog = named[0] ? fs.readFileSync(named[0], 'utf8') : ''
    return { ...step, places, fullLog, way: /^logwich: masking .*/m.exec(runner.log)?.[0] }
  } finally {
    await github.close()
  }
}

/** The names of the places that hold any of the texts. */
export function placesWith({ places }, ...texts) {
  return Object.keys(places).filter((place) => texts.some((text) => places[place].includes(text)))
}
