import { Term } from '../term.js'

/** The machine that runs the job fails, whatever the job does. */
export const RUNNER_FAULT = new Term({
  words: [
    /runner has received a shutdown signal|lost communication with the server/, // GitHub
    /hosted runner encountered an error|job was not acquired by runner/,
    /we stopped hearing from agent|job failed \(system failure\)/, // Azure, GitLab
    /agent went offline during the build|hudson\.remoting\.channelclosedexception/, // Jenkins
    /timeout waiting for emulator to boot|hdiutil: \w+ failed - resource busy/, // Android, macOS
  ],
  yes: [
    'The runner has received a shutdown signal.',
    'The self-hosted runner: shop-1 lost communication with the server.',
    'The hosted runner encountered an error while running your job.',
    'The job was not acquired by Runner of type hosted even after multiple attempts',
    'We stopped hearing from agent shop-1.',
    'ERROR: Job failed (system failure): aborted: terminated',
    'Agent went offline during the build',
    'hudson.remoting.ChannelClosedException: channel is already closed',
    'Timeout waiting for emulator to boot.',
    'hdiutil: create failed - Resource busy',
  ],
  no: ['ERROR: Job failed: exit code 1'],
})
