import { clipLine } from '../../log/clip.js'
import { linesKept } from './frame.js'
import type { Page } from './page.js'
import { count, details, fence, htmlCode, join } from './syntax.js'

interface Digest {
  summary: string
  text: string
}

/** A digest cut below this many bytes says too little to keep. */
const LEAST_ROOM = 400
const LINE_LENGTH = 300

const bytes = (text: string): number => Buffer.byteLength(text)

function digestsOf({ report, only }: Page): Digest[] {
  if (only) return report.digest.trim() ? [{ summary: 'Log digest', text: report.digest.trimEnd() }] : []
  return report.sources
    .filter(({ excerpt }) => excerpt.trim() !== '')
    .map((source) => ({
      summary: `Digest of ${htmlCode(source.name)} · ${linesKept([source])}`,
      text: source.excerpt.trimEnd(),
    }))
}

function render({ options }: Page, { summary, text }: Digest): string {
  return details(summary, fence(text), options.open ?? false)
}

export function wholeDigests(page: Page): string {
  return join(
    '\n\n',
    digestsOf(page).map((digest) => render(page, digest)),
  )
}

/** Shares `room` bytes evenly; what a short digest leaves over goes to the longer ones. */
export function shortenedDigests(page: Page, room: number): string {
  const digests = digestsOf(page).slice(0, Math.max(0, Math.floor(room / LEAST_ROOM)))
  const fitted = new Map<Digest, string>()
  for (const digest of digests.toSorted((a, b) => a.text.length - b.text.length)) {
    const block = fit(page, digest, Math.floor(room / (digests.length - fitted.size)) - '\n\n'.length)
    fitted.set(digest, block)
    room -= bytes(block) + '\n\n'.length
  }
  return join(
    '\n\n',
    digests.map((digest) => fitted.get(digest)),
  )
}

function fit(page: Page, digest: Digest, room: number): string {
  const whole = render(page, digest)
  if (bytes(whole) <= room) return whole
  const wrapping = Math.max(0, bytes(whole) - bytes(digest.text))
  const block = render(page, { ...digest, text: keepEnds(digest.text, room - wrapping) })
  return bytes(block) <= room ? block : ''
}

/** Cuts out the middle, leaving twice as much of the end as of the start. */
function keepEnds(text: string, room: number): string {
  const lines = text.split('\n').map((line) => clipLine(line, LINE_LENGTH))
  const marker = (cut: number): string => `[… ${count(cut, 'line')} of this digest cut to fit …]`
  let left = room - bytes(marker(lines.length))
  const take = (candidates: string[], reserve: number): string[] => {
    const taken = []
    for (const line of candidates) {
      if (left - bytes(line) - 1 < reserve) break
      left -= bytes(line) + 1
      taken.push(line)
    }
    return taken
  }
  const head = take(lines, (left * 2) / 3)
  const tail = take(lines.slice(head.length).reverse(), 0).reverse()
  const cut = lines.length - head.length - tail.length
  return [...head, ...(cut > 0 ? [marker(cut)] : []), ...tail].join('\n')
}
