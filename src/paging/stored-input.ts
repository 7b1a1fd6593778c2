import fs from 'node:fs'
import path from 'node:path'
import { InputError } from '../errors.js'
import type { LogInput } from '../log/input.js'
import { JudgedLog } from '../pipeline/earlier-run.js'
import { factsOf, findStored } from './store.js'
import type { StoreOptions } from './store-options.js'

/** A stored log, by its id or as `last`, to digest again or to use as a baseline. It brings its exit code. */
export function storedLog(id: string, options: StoreOptions = {}): LogInput {
  const stored = findStored(id, options)
  if (!stored) throw new InputError(`${id} is not the id of a stored log.`)
  const facts = factsOf(stored)
  // A report on several logs, as of `logwich ci`, has failures in the others too.
  const others = [...new Set(facts.failures.flatMap((failure) => failure?.id ?? []))]
    .map((other) => ({ id: other, file: path.join(path.dirname(stored.file), `${other}.log`) }))
    .filter(({ file }) => fs.existsSync(file))
    .map((other) => new JudgedLog(other.file, factsOf(other)))
  return new JudgedLog(stored.file, facts, others)
}
