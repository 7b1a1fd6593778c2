export const SECTIONS = ['symptoms', 'likely_services', 'timeline', 'open_questions'] as const
export type Section = (typeof SECTIONS)[number]

export interface Claim {
  /** One line of plain text, written by the model. */
  text: string
  /** The lines of the digest it rests on, counted from 1. Never empty. */
  lines: number[]
}

const MAX_CITED_LINES = 5

function parseObject(reply: string): Record<string, unknown> {
  // Models wrap JSON in a code fence or put their reasoning first, whatever they are told.
  const answer = reply.split('</think>').at(-1)!
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)) as Record<
      string,
      unknown
    >
  } catch (error) {
    throw new Error('the model did not answer with a JSON object', { cause: error })
  }
}

function citedClaim(item: unknown, wasSent: (line: number) => boolean): Claim[] {
  const { text, lines } = (item ?? {}) as { text?: unknown; lines?: unknown }
  if (typeof text !== 'string' || text.trim() === '' || !Array.isArray(lines)) return []
  const cited = lines.map((line: unknown) => (typeof line === 'string' ? Number(line) : line))
  const sent = new Set(cited.filter((line): line is number => typeof line === 'number' && wasSent(line)))
  return sent.size > 0 ? [{ text, lines: [...sent].slice(0, MAX_CITED_LINES) }] : []
}

/** The claims of a reply that cite a line we sent, and how many it held in all. Throws on any other shape. */
export function readClaims(
  reply: string,
  wasSent: (line: number) => boolean,
): { claims: Record<Section, Claim[]>; offered: number } {
  const object = parseObject(reply)
  const claims = {} as Record<Section, Claim[]>
  let offered = 0
  for (const section of SECTIONS) {
    const items = object[section] ?? []
    if (!Array.isArray(items)) throw new Error(`the model's "${section}" is not a list`)
    claims[section] = items.flatMap((item) => citedClaim(item, wasSent))
    offered += items.length
  }
  return { claims, offered }
}
