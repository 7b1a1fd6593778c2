import { clipLine } from '../../log/clip.js'
import { plural } from '../../numbers.js'
import { joinPresent } from '../text.js'
import { linesKept } from './footer.js'
import type { Layout } from './layout.js'
import { sourceLink } from './links.js'
import { details, fence } from './syntax.js'

interface Digest {
  /** Empty for the digest of a single command. */
  title: string
  text: string
}

/** A digest cut below this many bytes says too little to keep. */
const LEAST_ROOM = 400
/** The most that the fold around the digests takes. */
const FOLD_BYTES = 80
const LINE_LENGTH = 300

const bytes = (text: string): number => Buffer.byteLength(text)

function digestsOf({ report, onlyLog }: Layout): Digest[] {
  if (onlyLog) return report.digest.trim() ? [{ title: '', text: report.digest.trimEnd() }] : []
  return report.sources
    .filter(({ excerpt }) => excerpt.trim() !== '')
    .map((source) => ({
      title: `${sourceLink(source)} · ${linesKept([source])}`,
      text: source.excerpt.trimEnd(),
    }))
}

function render({ title, text }: Digest): string {
  return joinPresent('\n\n', [title, fence(text)])
}

function fold({ options }: Layout, blocks: readonly (string | undefined)[]): string {
  const count = blocks.filter(Boolean).length
  const summary = count > 1 ? `Log digests (${count})` : 'Log digest'
  return count === 0 ? '' : details(summary, joinPresent('\n\n', blocks), options.open ?? false)
}

export function wholeDigests(layout: Layout): string {
  return fold(layout, digestsOf(layout).map(render))
}

/** Shares `room` bytes evenly; what a short digest leaves over goes to the longer ones. */
export function shortenedDigests(layout: Layout, room: number): string {
  room -= FOLD_BYTES
  const digests = digestsOf(layout).slice(0, Math.max(0, Math.floor(room / LEAST_ROOM)))
  const fitted = new Map<Digest, string>()
  for (const digest of digests.toSorted((a, b) => a.text.length - b.text.length)) {
    const block = fit(digest, Math.floor(room / (digests.length - fitted.size)) - '\n\n'.length)
    fitted.set(digest, block)
    room -= bytes(block) + '\n\n'.length
  }
  return fold(
    layout,
    digests.map((digest) => fitted.get(digest)),
  )
}

function fit(digest: Digest, room: number): string {
  const whole = render(digest)
  if (bytes(whole) <= room) return whole
  const wrapping = Math.max(0, bytes(whole) - bytes(digest.text))
  const block = render({ ...digest, text: keepEnds(digest.text, room - wrapping) })
  return bytes(block) <= room ? block : ''
}

/** Cuts out the middle, leaving twice as much of the end as of the start. */
function keepEnds(text: string, room: number): string {
  const lines = text.split('\n').map((line) => clipLine(line, LINE_LENGTH))
  const marker = (cut: number): string => `[… ${plural(cut, 'line')} of this digest cut to fit …]`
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
