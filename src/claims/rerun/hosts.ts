/** Whose host a line or a script speaks of. */
import { SERVER_LOG } from '../../lines/vocabulary/peers.js'
import { anyOf } from '../../log/regex.js'

/** `own` is one that the job itself starts or deploys. `private` may be that, or a company's mirror. */
export type Host = 'own' | 'private' | 'public'

const LOOPBACK = /\blocalhost\b|\b127\.\d+\.\d+\.\d+|\b0\.0\.0\.0\b|(?<![\w:])::1\b|\.sock\b/i
/** Whoever asks for a server's health has just started it. */
const HEALTH_CHECK = /\/(?:health\w{0,5}|ready\w?|readiness|live\w{0,4}|ping)(?![\w@-]|[./]\w)/i
/** Go names the resolver in a failed look-up, and this machine's end of a connection before `->`. */
const NO_PEER = /\b[\d.]{7,15}:(?:53\b|\d+->)|\bfrom [\d.]{7,15}:\d+ for /g
/** What stands before a host's name. */
const HOST_LEAD = anyOf(
  /\b(?!file:)[a-z]{2,10}:\/\/(?:[^\s/@]{1,100}@)?/, // a URL's scheme and user
  /\b(?:connect(?:ing|ion)? to (?:host )?|connect E[A-Z]+ )(?=[\w-]{1,63}\.\w)/,
  /\b(?:host(?:name)?|remoteAddress)(?:=|: | address | )['‘"]?(?=[\w-]{1,63}\.\w)/,
  /\b(?:lookup|ENOTFOUND|EAI_AGAIN|resolve host:|UnknownHostException:|failure resolving) ['‘"]?/,
  /(?<![\w.-])(?=[a-z][\w.-]{1,100}(?::443| port (?:443|80|22))\b(?!:\d))/, // nothing, if a known port follows
  /(?<![\w.-])(?=\d{1,3}(?:\.\d{1,3}){3}(?::| port )\d)/, // nothing, before an address with a port
)
const HOST = new RegExp(`(?:${HOST_LEAD.source})(?<host>[\\w-][\\w.-]{0,100})`, 'gi')
/** A host that is kept secret is not on this machine. */
const MASKED_HOST = /\bhost \*{3} port /
const OWN_NAME = anyOf(
  /^[^.]*\.?$/, // a container's name has no dot
  /\.(?:test|invalid|example)\.?$|(?:^|\.)example\.(?:com|org|net)\.?$|^192\.0\.2\.\d/, // kept for tests
  /^172\.(?:1[6-9]|2\d|3[01])\.\d|\.docker\.internal$/, // Docker's networks
)
const PRIVATE_NAME = /\.(?:local|internal|svc)\.?$|^(?:10|192\.168|169\.254)\.\d/

/** The nearest of the hosts that the text names, so that one `localhost` among public hosts makes it `own`. */
export function hostIn(text: string): Host | undefined {
  const said = text.replace(NO_PEER, '')
  if (LOOPBACK.test(said) || HEALTH_CHECK.test(said) || SERVER_LOG.test(said)) return 'own'
  const names = [...said.matchAll(HOST)].map(({ groups }) => groups!.host!.toLowerCase())
  if (names.some((name) => OWN_NAME.test(name))) return 'own'
  if (names.some((name) => PRIVATE_NAME.test(name))) return 'private'
  return names.length > 0 || MASKED_HOST.test(said) ? 'public' : undefined
}
