/** All known faults. The first row that matches wins, so a narrow row stands above a wide one. */
import { ACTIONS } from './table/actions.js'
import { COMPILED } from './table/compiled.js'
import { CREDENTIALS } from './table/credentials.js'
import { GIT } from './table/git.js'
import { JAVASCRIPT } from './table/javascript.js'
import { JVM } from './table/jvm.js'
import { LOCK_FILES } from './table/lock-files.js'
import { SCRIPTING } from './table/scripting.js'
import { SYSTEM } from './table/system.js'
import type { KnownFault } from './known-fault.js'

/** The topics head the manual's list of known faults. */
export const FAULTS_BY_TOPIC = {
  'Lock files': LOCK_FILES,
  Workflows: ACTIONS,
  Credentials: CREDENTIALS,
  git: GIT,
  JavaScript: JAVASCRIPT,
  'Python, Ruby and PHP': SCRIPTING,
  'The JVM': JVM,
  'Go, Rust, .NET and C': COMPILED,
  'The system': SYSTEM,
}

export const KNOWN_FAULTS: readonly KnownFault[] = Object.values(FAULTS_BY_TOPIC).flat()
