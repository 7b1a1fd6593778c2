import './no-deprecations.js'
import { runStep } from './step.js'

const EXIT_AFTER_MS = 500

// Losing the live log must not lose the verdict.
process.stdout.on('error', () => {})
await runStep()
// A stalled upload cannot be aborted, and would keep the process alive. Otherwise Node must end by itself: on Windows,
// it can crash if told to exit just after a request.
process.stdout.write('', () => setTimeout(() => process.exit(), EXIT_AFTER_MS).unref())
