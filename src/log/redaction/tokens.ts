import type { SecretShape } from './shape.js'

const TOKENS: [words: string, pattern: RegExp][] = [
  ['ghp_ gho_ ghu_ ghs_ ghr_', /gh[pousr]_[A-Za-z0-9][\w-]{19,}(?:\.[\w-]{10,})*/g],
  ['github_pat_', /github_pat_\w{22,}/g],
  ['glpat- glrt- gldt-', /gl(?:pat|rt|dt)-[\w-]{20,}/g],
  ['npm_', /npm_[A-Za-z0-9]{36,}/g],
  ['pypi-ag', /pypi-Ag[\w-]{40,}/g],
  ['rubygems_', /rubygems_[0-9a-f]{48}/g],
  ['dckr_pat_', /dckr_pat_[\w-]{20,}/g],
  ['xox xapp-', /(?:xox[abeprs]|xapp)-[\w-]{10,}/g],
  ['slack.com/services/', /hooks\.slack\.com\/services\/(?<value>[\w/-]{20,})/g],
  // Discord's. The numeric id tells it from a route's source file.
  ['/webhooks/', /\/api(?:\/v\d+)?\/webhooks\/(?<value>\d{6,}\/[\w-]{20,})/g],
  ['akia asia', /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/g],
  ['aiza', /AIza[\w-]{35}/g],
  ['ya29. gocspx-', /(?:ya29\.|GOCSPX-)[\w.-]{20,}/g],
  ['sk-', /\bsk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z0-9]{32,})/g],
  ['k_live_ k_test_ whsec_', /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/g],
  ['hf_', /\bhf_[A-Za-z0-9]{30,}/g],
  ['hvs.', /\bhvs\.[\w-]{24,}/g],
  ['sg.', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
  ['shpat_ dop_v1_', /(?:shpat|dop_v1)_[0-9a-f]{32,}/g],
  ['age-secret-key-', /AGE-SECRET-KEY-1[A-Z0-9]{50,}/g],
  ['eyj', /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g],
]

/** Tokens that their issuers made recognisable. */
export const TOKEN_SHAPES = TOKENS.map(([words, pattern]): SecretShape => ({
  words: words.split(' '),
  pattern,
}))
