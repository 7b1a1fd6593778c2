import { Term } from '../term.js'

/** A fault of the machine that runs the job, such as `The runner has received a shutdown signal`. */
export const RUNNER_FAULT = new Term({
  words: [
    /runner has received a shutdown signal|lost communication with the server/, // GitHub
    /hosted runner encountered an error|job was not acquired by runner/,
    /timeout waiting for emulator to boot/, // Android
  ],
  yes: [
    'The runner has received a shutdown signal.',
    'The self-hosted runner: shop-1 lost communication with the server.',
    'The hosted runner encountered an error while running your job.',
    'The job was not acquired by Runner of type hosted even after multiple attempts',
    'Timeout waiting for emulator to boot.',
  ],
  no: ['ERROR: Job failed: exit code 1'],
})
