import type { LoadModule } from './protocol.js'

interface Fifo {
  read: number
  write: number
}

/**
 * Opens two real pipes, or returns null if it cannot. Node's own pipes are sockets, on which Linux refuses
 * `> /dev/stderr`. Not for macOS, where a large write to a FIFO never wakes a reader that uses kqueue.
 * Without `mkfifo` the command gets Node's pipes, so `> /dev/stderr` fails.
 */
export function openFifos(load: LoadModule): Fifo[] | null {
  const fs = load('fs')
  const env = { PATH: `${process.env.PATH}:/usr/bin:/bin` }
  // TMPDIR may name a folder that the command has yet to make.
  for (const parent of [load('os').tmpdir(), '/tmp', '/dev/shm']) {
    let folder: string | undefined
    try {
      folder = fs.mkdtempSync(`${parent}/logwich-`)
      const files = [`${folder}/stdout`, `${folder}/stderr`]
      load('child_process').execFileSync('mkfifo', files, { env, stdio: 'ignore' })
      return files.map((file) => ({
        read: fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK),
        write: fs.openSync(file, 'w'),
      }))
    } catch {
      // Try the next folder.
    } finally {
      if (folder) fs.rmSync(folder, { recursive: true, force: true })
    }
  }
  return null
}
