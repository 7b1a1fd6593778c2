// A stand-in for the part of GitHub's runner that reads a step's output. It does what Runner.Worker 2.336.0 was seen
// to do: obeys workflow commands, masks each message, and writes it to pages that it buffers, rolls over and deletes.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { StringDecoder } from 'node:string_decoder'

const BUFFERED_BYTES = 5120
const ANNOTATIONS = ['error', 'warning', 'notice']
const NEVER_ECHOED = [...ANNOTATIONS, 'add-mask', 'debug', 'stop-commands']
const COMMANDS = [...NEVER_ECHOED, 'set-output', 'save-state', 'echo', 'group', 'endgroup']

/** One log, as the files `<name>_1.log`, `<name>_2.log` and so on. */
class Pages {
  #number = 0
  #held = []
  #heldBytes = 0

  constructor(name, { pageBytes = 8 * 1024 * 1024, deleteAfterMs = 1000, lostPage }) {
    Object.assign(this, { name, pageBytes, deleteAfterMs, lostPage })
    this.#turn()
  }

  write(line) {
    const bytes = Buffer.from(line)
    this.#held.push(bytes)
    this.#heldBytes += bytes.length
    this.bytes += bytes.length
    const isFull = this.bytes >= this.pageBytes
    if (!isFull && this.#heldBytes <= BUFFERED_BYTES) return
    // Unless the page is full, the end of the latest text stays behind, even in the middle of a character.
    const held = Buffer.concat(this.#held)
    this.#heldBytes = isFull ? 0 : BUFFERED_BYTES / 2
    this.#held = [held.subarray(held.length - this.#heldBytes)]
    fs.appendFileSync(this.file, held.subarray(0, held.length - this.#heldBytes))
    if (isFull) this.#turn()
  }

  #turn() {
    const full = this.file
    if (full) setTimeout(() => fs.rmSync(full, { force: true }), this.deleteAfterMs).unref()
    this.file = `${this.name}_${++this.#number}.${this.#number === this.lostPage ? 'lost' : 'log'}`
    this.bytes = 0
    fs.writeFileSync(this.file, '\ufeff')
  }
}

export class Runner {
  /** The step's log as people see it, without stamps. */
  log = ''
  annotations = []
  #masks = new Set()
  #series = []
  #decoder = new StringDecoder()
  #unfinished = ''
  #stopToken = null

  /**
   * @param root an empty folder
   * @param options.secrets the job's secrets, and what earlier steps have masked
   * @param options.hasCopy false for a container job, which cannot see the pages
   * @param options.debug debug logging, which also echoes workflow commands
   * @param options.matcher a problem matcher's regex
   * @param options.lostPage the number of a page that the step never gets to see
   * @param options.onPage changes what is written to the pages, as a fault or a later runner might
   */
  constructor(root, options = {}) {
    this.options = options
    this.echoes = options.debug
    for (const secret of options.secrets ?? []) this.#addMask(secret)
    this.execPath = path.join(root, 'externals/node24/bin/node')
    fs.mkdirSync(path.dirname(this.execPath), { recursive: true })
    fs.symlinkSync(process.execPath, this.execPath)
    if (options.hasCopy === false) return
    const pages = path.join(root, '_diag/pages')
    fs.mkdirSync(pages, { recursive: true })
    const [job, step] = ['job', 'step'].map(() => new Pages(path.join(pages, `t_${randomUUID()}`), options))
    job.write('2026-01-31T09:05:21.1234567Z ***\n'.repeat(200))
    this.#series = [step, job]
  }

  /** Logs what the runner does before it starts an action. */
  begin(inputs, env) {
    const entries = (values) => Object.entries(values).map(([name, value]) => `  ${name}: ${value}`)
    const header = ['##[group]Run ./', 'with:', ...entries(inputs), 'env:', ...entries(env), '##[endgroup]']
    for (const message of header) this.#write(message)
  }

  /** Takes the step's standard output. */
  read(chunk) {
    const text = this.#unfinished + this.#decoder.write(Buffer.from(chunk))
    const lines = text.split(/\r\n|\n|\r(?!$)/)
    this.#unfinished = lines.pop()
    for (const line of lines) if (!this.#obey(line)) this.#show(line)
  }

  mask(text) {
    if (![...this.#masks].some((mask) => text.includes(mask))) return text
    const hidden = new Uint8Array(text.length)
    for (const mask of this.#masks) {
      for (let at = text.indexOf(mask); at >= 0; at = text.indexOf(mask, at + 1))
        hidden.fill(1, at, at + mask.length)
    }
    return text.replace(/[^]/g, (char, at) => (hidden[at] ? (hidden[at - 1] ? '' : '***') : char))
  }

  #addMask(value) {
    for (const part of [value, ...value.split(/[\r\n]/).map((line) => line.trim())].filter(Boolean)) {
      const base64 = [0, 1, 2].map((shift) => Buffer.from(part).subarray(shift).toString('base64'))
      const forms = [part, JSON.stringify(part).slice(1, -1), encodeURIComponent(part), ...base64]
      for (const form of forms.filter(Boolean)) this.#masks.add(form)
    }
  }

  #obey(line) {
    const [, name, properties = '', escaped] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)/s.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)/s.exec(line) ?? []
    if (this.#stopToken !== null) {
      if (name === this.#stopToken) this.#stopToken = null
      return false
    }
    if (!COMMANDS.includes(name)) return false
    const data = escaped.replace(/%(0D|0A|25)/g, decodeURIComponent)
    if (this.echoes && !NEVER_ECHOED.includes(name)) this.#write(line)
    if (name === 'echo') this.echoes = data === 'on'
    else if (name === 'add-mask') this.#addMask(data)
    else if (name === 'group' || name === 'endgroup')
      this.#write(`##[${name}]${name === 'group' ? data : ''}`)
    else if (name === 'debug' && this.options.debug) this.#write(`##[debug]${data}`)
    else if (ANNOTATIONS.includes(name)) this.#annotate(name, data, properties)
    else if (name === 'stop-commands') {
      this.#addMask((this.#stopToken = data))
      this.#write(line)
    }
    return true
  }

  #show(line) {
    if (this.options.matcher?.test(line)) this.#annotate('error', line, '')
    else this.#write(line)
  }

  /** The runner masks an annotation's message, but not its title or file. */
  #annotate(level, message, properties) {
    const decoded = properties.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent)
    this.annotations.push({ level, message: this.mask(message), properties: decoded })
    if (message) this.#write(`##[${level}]${message}`)
  }

  #write(message) {
    const masked = this.mask(message)
    this.log += `${masked}\n`
    const line = `${new Date().toISOString().replace('Z', '0000Z')} ${masked}\n`
    for (const pages of this.#series) pages.write(this.options.onPage?.(line) ?? line)
  }
}
