import { Term } from '../term.js'

/** A fault of the machine that runs the job, such as `The runner has received a shutdown signal`. */
export const RUNNER_FAULT = new Term({
  words: [
    /runner has received a shutdown signal|lost communication with the server/, // GitHub
    /hosted runner encountered an error|job was not acquired by runner/,
    /agent went offline during the build|backing channel .{1,200} is disconnected/, // Jenkins
    /timeout waiting for emulator to boot|hdiutil: create failed - resource busy/, // Android, macOS
  ],
  yes: [
    'The runner has received a shutdown signal.',
    'The self-hosted runner: shop-1 lost communication with the server.',
    'The hosted runner encountered an error while running your job.',
    'The job was not acquired by Runner of type hosted even after multiple attempts',
    'Agent went offline during the build',
    "Caused: java.io.IOException: Backing channel 'shop-1' is disconnected.",
    'Timeout waiting for emulator to boot.',
    'hdiutil: create failed - Resource busy',
  ],
  no: ['ERROR: Job failed: exit code 1'],
})
