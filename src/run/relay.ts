/** What the relay reads from its standard input, as JSON. */
export interface RelayOrder {
  file: string
  args: readonly string[]
  verbatim: boolean
  cwd: string
  env: NodeJS.ProcessEnv
  /** Where the output goes; null for the relay's own standard output. */
  fifo: string | null
}

/**
 * A small Node program between @actions/exec and the command. It adds what exec cannot ask for: one
 * descriptor for both outputs, closed input, a process group, the process id, and death by signal
 * as 128 + n. On standard error it reports `<own pid> <command pid>`, and at the end `<duration> ms`.
 * It exits as the command did.
 */
export const RELAY = `
const fs = require('fs')
const { file, args, verbatim, cwd, env, fifo } = JSON.parse(fs.readFileSync(0, 'utf8'))
const output = fifo === null ? 1 : fs.openSync(fifo, 'w')
const refuse = ({ code, message }) => {
  const reason = { ENOENT: 'command not found', EACCES: 'Permission denied' }[code]
  fs.writeSync(output, file + ': ' + (reason ?? message) + '\\n')
  process.exit(code === 'ENOENT' ? 127 : 126)
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
try {
  const { spawn } = require('child_process')
  const start = process.uptime()
  spawn(file, args, {
      cwd,
      env,
      stdio: ['ignore', output, output],
      detached: process.platform !== 'win32',
      windowsVerbatimArguments: verbatim,
      argv0: verbatim ? '"' + file + '"' : file,
    })
    .on('spawn', function () { fs.writeSync(2, process.pid + ' ' + this.pid + '\\n') })
    .on('error', refuse)
    .on('exit', (code, signal) => {
      try {
        fs.writeSync(2, Math.round((process.uptime() - start) * 1000) + ' ms\\n')
      } finally {
        process.exit(code ?? 128 + require('os').constants.signals[signal])
      }
    })
} catch (error) {
  refuse(error)
}
`
