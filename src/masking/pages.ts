/**
 * The runner's masked copy of a step's log. It is a series of pages, `_diag/pages/<timeline>_<record>_<n>.log`. The
 * runner starts a new page every 8 MiB, and deletes a full one within a second. None of this is documented.
 */
import fs from 'node:fs'
import path from 'node:path'

const PAGE_NAME = /^(?<series>.+_)(?<number>\d+)\.log$/
const READ_BYTES = 64 * 1024
/** A page takes a few tenths of a second to fill, at least. */
const KEEP_UP_MS = 20

/** Actions run on the runner's own Node, `externals/node24/bin/node`. */
export function pagesFolder(): string {
  return path.resolve(process.execPath, '../../../../_diag/pages')
}

/** Reads a step's pages in order. Each is opened as soon as it exists, so that it can be read after its deletion. */
export class StepPages {
  /** Descriptors, from the page being read to the newest. */
  private readonly pages: number[] = []
  private readonly timer = setInterval(() => this.keepUp(), KEEP_UP_MS).unref()

  private constructor(
    private readonly series: string,
    private nextNumber: number,
  ) {
    this.keepUp()
  }

  /** The pages from the one that has `text` near its end, if there is one. */
  static find(folder: string, text: string): StepPages | undefined {
    // The job's own series has every step's lines, so it is the longer one. The runner writes to it last, so once
    // any page has the text, a second look is sure to find the step's.
    const [page] = pagesWith(folder, text).length > 0 ? pagesWith(folder, text) : []
    return page && new StepPages(path.join(folder, page.series), page.number)
  }

  /** The next bytes, or none if the runner has written no more yet. */
  read(): Uint8Array {
    // Only a page that had a successor before it was read is known to be complete.
    this.keepUp()
    const [page, next] = this.pages
    const bytes = Buffer.allocUnsafe(READ_BYTES)
    const length = page === undefined ? 0 : fs.readSync(page, bytes)
    if (length > 0 || next === undefined) return bytes.subarray(0, length)
    fs.closeSync(this.pages.shift()!)
    return this.read()
  }

  close(): void {
    clearInterval(this.timer)
    for (const page of this.pages.splice(0)) fs.closeSync(page)
  }

  private keepUp(): void {
    try {
      for (; ; this.nextNumber++) this.pages.push(fs.openSync(`${this.series}${this.nextNumber}.log`, 'r'))
    } catch {
      // There is no further page yet.
    }
  }
}

/** The shortest series first. */
function pagesWith(folder: string, text: string): { series: string; number: number }[] {
  return fs
    .readdirSync(folder)
    .flatMap((name) => {
      const { series, number } = PAGE_NAME.exec(name)?.groups ?? {}
      const end = series === undefined ? undefined : endOf(path.join(folder, name))
      return end?.bytes.includes(text) ? { series: series!, number: Number(number), size: end.size } : []
    })
    .sort((a, b) => a.number - b.number || a.size - b.size)
}

/** Undefined if the file is gone, or belongs to another user. */
function endOf(file: string): { bytes: Buffer; size: number } | undefined {
  let descriptor: number | undefined
  try {
    descriptor = fs.openSync(file, 'r')
    const { size } = fs.fstatSync(descriptor)
    const bytes = Buffer.alloc(Math.min(size, READ_BYTES))
    fs.readSync(descriptor, bytes, { position: size - bytes.length })
    return { bytes, size }
  } catch {
    return undefined
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor)
  }
}
