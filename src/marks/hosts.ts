import { anyOf } from '../log/regex.js'

const LOOPBACK = /\blocalhost\b|\b127\.\d+\.\d+\.\d+|\b0\.0\.0\.0\b|(?<![\w:])::1\b|\.sock\b/i
const HOST_LEAD = anyOf(
  /:\/\/(?:[^\s/@]{1,100}@)?/,
  /\b(?:connect(?:ing|ion)? to (?:host )?|connect E[A-Z]+ )(?=[\w-]{1,63}\.\w)/,
  /\bhost(?:name)?(?:=|: | address | )['‘"]?(?=[\w-]{1,63}\.\w)/,
  /\b(?:lookup|ENOTFOUND|EAI_AGAIN|resolve host:|UnknownHostException:|resolving) ['‘"]?/,
  /(?<![\w.-])(?=[\w.-]{1,100}(?::| port )(?:443|80|22)\b)/,
  /(?<![\w.-])(?=\d{1,3}(?:\.\d{1,3}){3}:\d)/,
)
const HOST = new RegExp(`(?:${HOST_LEAD.source})(?<host>[\\w-][\\w.-]{0,100})`, 'gi')
/** A name without a dot is a container's. The rest are kept for private networks, tests and examples. */
const NOT_PUBLIC = anyOf(
  /^[^.]*\.?$/,
  /\.(?:test|invalid|example|local|internal|svc)\.?$|(?:^|\.)example\.(?:com|org|net)\.?$/,
  /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254|192\.0\.2)\.\d/,
)

/** Whether a line speaks of a host on the internet, or of one that the job itself would have to start. */
export function hostIn(line: string): 'public' | 'own' | 'unnamed' {
  // Linux's own resolver listens on loopback, and Go names it in every failed look-up.
  const text = line.replace(/\b127\.0\.0\.\d+:53\b/g, '')
  if (LOOPBACK.test(text)) return 'own'
  const hosts = [...text.matchAll(HOST)].map(({ groups }) => groups!.host!)
  if (hosts.length === 0) return 'unnamed'
  return hosts.every((host) => NOT_PUBLIC.test(host.toLowerCase())) ? 'own' : 'public'
}
