/** Reads the level and the time of a JSON row, however its logger names them. */
import { List } from './list.js'
import { fieldOf, type Json, JsonNumber, JsonObject } from './value.js'

const LEVEL_WORDS = [
  'trace verbose',
  'debug',
  'info information informational note low ok pass passed success',
  'notice',
  'warn warning medium moderate',
  'error err high severe fail failed failure timed_out',
  'critical crit fatal panic',
  'alert',
  'emergency emerg',
]
const RANKS = new Map(LEVEL_WORDS.flatMap((words, rank) => words.split(' ').map((word) => [word, rank])))
const INFO = RANKS.get('info')!
export const ERROR_SEVERITY = RANKS.get('error')!

const SYSLOG_LEVELS = ['emerg', 'alert', 'crit', 'error', 'warn', 'notice', 'info', 'debug']
const PINO_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal']
const ESLINT_SEVERITIES = ['info', 'warn', 'error']

const LEVEL_FIELD = /^@?(?:(?:log[._]?)?level(?:_?name)?|lvl|l|severity(?:_?text)?|priority)$/i
const RESULT_FIELD = /^(?:status(?:_?code)?|state|conclusion|outcome|result|action|type)$/i
const TIME_NAMES = /time(?:_?stamp|UnixNano)?|ts|t|date(?:_?time)?|asctime|created|(?:cre|upd)ated_?at/
// Logstash writes `@timestamp`, Splunk `_time` and journald `__REALTIME_TIMESTAMP`.
const TIME_FIELD = new RegExp(`^(?:@|_+|__realtime_)?(?:${TIME_NAMES.source})$`, 'i')

const DAY = /(?<day>\d{4}-\d\d-\d\d)/
const CLOCK = /(?<clock>\d\d:\d\d(?::\d\d)?)(?:[.,](?<fraction>\d+))?/
const ZONE = /(?<zone>Z|UTC|[+-]\d\d:?\d\d)/
const ISO_DATE = new RegExp(`^${DAY.source}(?:[T ]${CLOCK.source} ?${ZONE.source}?)?$`)

function fieldsNamed(row: Json, name: RegExp): [string, Json][] {
  if (!(row instanceof JsonObject)) return []
  return row.keys.indexesWhere((key) => name.test(key)).map((at) => [row.keys.at(at), row.values.at(at)])
}

function numericLevel(key: string, level: number): string | undefined {
  if (level >= 10) return PINO_LEVELS[Math.floor(level / 10) - 1]
  return (key === 'severity' ? ESLINT_SEVERITIES : SYSLOG_LEVELS)[level]
}

function httpLevel(_key: string, status: number): string | undefined {
  if (!(status >= 100 && status < 600)) return undefined
  return status >= 500 ? 'error' : status >= 400 ? 'warn' : 'info'
}

function worst(fields: Iterable<[string, Json]>, nameNumber: typeof httpLevel): number | undefined {
  let worstRank: number | undefined
  for (const [key, value] of fields) {
    const word = value instanceof JsonNumber ? value.text : value
    if (typeof word !== 'string') continue
    const rank = RANKS.get(
      /^\d+$/.test(word) ? (nameNumber(key, Number(word)) ?? '') : word.trim().toLowerCase(),
    )
    if (rank !== undefined) worstRank = Math.max(rank, worstRank ?? 0)
  }
  return worstRank
}

/** The level a row states, higher for worse; else what its status says; else its worst finding's. */
export function statedSeverity(row: Json): number | undefined {
  if (typeof row === 'string')
    return /\b(?:ERROR|FATAL|CRITICAL|FAILED)\b/.test(row) ? ERROR_SEVERITY : undefined
  return (
    worst(fieldsNamed(row, LEVEL_FIELD), numericLevel) ??
    worst(fieldsNamed(fieldOf(row, 'log') ?? null, LEVEL_FIELD), numericLevel) ??
    worst(fieldsNamed(row, RESULT_FIELD), httpLevel) ??
    worst(levelsOfFindings(row), numericLevel)
  )
}

/** A linter's row is a file, and the levels are in its list of messages. */
function* levelsOfFindings(row: Json): Generator<[string, Json]> {
  for (const value of row instanceof JsonObject ? row.values : []) {
    for (const finding of value instanceof List ? value : []) yield* fieldsNamed(finding, LEVEL_FIELD)
  }
}

export function severityOf(row: Json): number {
  return statedSeverity(row) ?? INFO
}

/** Milliseconds since 1970 for an ISO 8601 date. One with no zone is UTC, so results are the same anywhere. */
export function parseDate(text: string): number | undefined {
  const parts = ISO_DATE.exec(text)?.groups
  if (!parts) return undefined
  const { day, clock = '00:00', fraction = '0', zone = 'Z' } = parts
  const time = Date.parse(`${day}T${clock}${zone.replace('UTC', 'Z')}`) + Number(`0.${fraction}`) * 1000
  return Number.isNaN(time) ? undefined : time
}

/** When a row was written, in milliseconds since 1970. */
export function timeOf(row: Json): number | undefined {
  for (const [, value] of fieldsNamed(row, TIME_FIELD)) {
    const text = value instanceof JsonNumber ? value.text : value
    if (typeof text !== 'string' || text === '') continue
    const time = parseDate(text) ?? epochMilliseconds(Number(text))
    if (!Number.isNaN(time)) return time
  }
  return undefined
}

/** Seconds, milliseconds, microseconds and nanoseconds are told apart by their size. */
function epochMilliseconds(epoch: number): number {
  if (epoch < 1e11) return epoch * 1000
  return epoch < 1e14 ? epoch : epoch < 1e17 ? epoch / 1e3 : epoch / 1e6
}
