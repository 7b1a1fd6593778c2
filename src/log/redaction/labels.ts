/**
 * Values after a label such as `token: ` or `DB_PASSWORD="`. Source code, parser errors and test names have
 * such labels too and must stay readable, so each value is judged.
 */
import { anyOf } from '../regex.js'
import { couldBeValue, isLiteral, looksGenerated, looksRandom, VERSION } from './guesses.js'
import { isSecretName, STAGE } from './names.js'
import { randomnessOf } from './randomness.js'
import { inRow, type SecretShape, secretValue } from './shape.js'

export const LABEL = anyOf(
  /pass(?:w(?:or)?d|phrase)|_pass|pwd|secret|_auth|_pat/,
  // V8 searches three times as fast if no choice starts with a look around.
  /auth(?<="auth)(?=["\\])/,
  // .NET names an assembly by its `PublicKeyToken`.
  /token(?<!public_?key_?token)/,
  // A signed URL's `X-Amz-Credential` only names the key.
  /credentials?(?<!amz-credential|goog-credential)|creds/,
  /(?:api|access|secret|private|account|encryption|signing|master)[_-]?key|key_base/,
  /(?:app|application|auth|client|functions|hmac|jwt|license|session|subscription)[_-]?key/,
)
const STAGE_IF_ANY = new RegExp(`(?:${STAGE.source})?`)

/** What stands between a name and its value, as languages print maps, pairs and lists of headers. */
export const ASSIGNMENT = inRow([
  /\\?["']?\]?/,
  anyOf(
    / {0,30}=>? {0,3}/,
    /(?: (?=: ["']))?: {0,30}/,
    // A pair, `("name", "value")`; an XML setting; PHP's `serialize`.
    /(?<=["']), ?(?=b?\\?["'])/,
    /(?<=") value=/,
    /(?<=");(?:a:\d+:\{i:0;)?s:\d+:/,
  ),
  // The start of a list: Go's `[]string{` and `:[`, or a bracket before a quote.
  /(?:\[\]string\{|(?<=:)\[|\[ ?(?=\\?["']))?/,
  /(?:(?:b(?=["']))?\\?["'])?/,
])

// Only quotes show that punctuation belongs to a value.
const QUOTED_VALUE = /(?<=["'])[^\s"'`\\<{]{6,}/
// `&` and `;` belong to it too, unless they lead to the next parameter or command.
const BARE_VALUE = /(?:[^\s"'`\\,;&<>(){}[\]]|[&;](?![\s&"']|$|amp;|[a-z][\w.-]{0,30}(?: \w{1,20})?=)){6,}\(?/

/** In a dump of the environment, a password runs to its closing quote or to the next space. */
const PASSWORD_VARIABLE = /PASS(?:W(?:OR)?D|PHRASE)|_PASS|_PWD/
const WHOLE_PASSWORD = secretValue(
  /(?<==")(?! )(?:[^"\\\r\n]|\\.){6,200}(?=")/,
  /(?<==')(?! )(?:[^'\r\n]|'\\''|'"'"'){6,200}(?=')/,
  /(?<!["'])(?:[^\s"'`\\,;&]|[,;&](?![\s&"']|$|[A-Za-z_ ]{3,40}=)){6,200}(?<![)\]}])/,
)

/** Every label holds one of these words, followed by one of these signs. */
const NAME_WORDS = [
  'password',
  'passwd',
  'passphrase',
  '_pass',
  'pwd',
  'secret',
  'token',
  'key',
  '_pat',
  'auth',
  'credential',
  'credentials',
  'creds',
]
const AFTER_A_NAME = ['=', ' =', '  ', ' :', ':', '"', "'", '\\', ']', '_', '-', '>']

/** People choose passwords, so a word counts as one where the label is plainly a setting. */
function isLabelledSecret(value: string, label: string): boolean {
  if (!couldBeValue(value)) return false
  const isPassword = /^pass|^pwd=/i.test(label)
  const isQuoted = /["']$/.test(label)
  const isVariable = /^[A-Z\d_]+(?:=|: )/.test(label)
  if (!isPassword && VERSION.test(value)) return false
  // `group:artifact:version`
  if (label.endsWith(':') && value.includes(':')) return false
  // Two strings in a row are as often a list of names.
  if (label.includes(',')) return looksGenerated(value)
  if (!isVariable && !isPassword && !isQuoted) return looksGenerated(value)
  if (!isVariable && /^\D*passw\D*$/i.test(value)) return false
  const isSetting = /^(?:[A-Z][A-Z\d_]{4,}|password)=/.test(label) || (/^passw/i.test(label) && isQuoted)
  return (isSetting && !/^[a-z_.]+$/.test(value)) || (value.length >= 8 && looksRandom(value))
}

function isWholePassword(value: string): boolean {
  const isCodeOrProse =
    /^[\w.]{3,}[([]|^[<[{%]|^[a-z_.]+$|^\D*passw\D*$/.test(value) || /passw\w* /i.test(value)
  return couldBeValue(value) && !isCodeOrProse && (value.includes(' ') || /[^\w\s.]/.test(value))
}

/** `STRIPE_KEY=…` or `TOKEN_FOR_DEPLOY=…`, but not `CACHE_KEY=…`. */
function isSecretVariable(value: string, label: string): boolean {
  const name = /^\w+/.exec(label)![0]
  if (!isSecretName(name) || VERSION.test(value)) return false
  if (PASSWORD_VARIABLE.test(name) && label.includes('=')) return couldBeValue(value) && looksRandom(value)
  return value.length >= 16 && /^[\w+/=-]+$/.test(value) && looksGenerated(value)
}

export const LABEL_SHAPES: SecretShape[] = [
  {
    words: NAME_WORDS,
    keywords: NAME_WORDS.flatMap((word) => AFTER_A_NAME.map((after) => word + after)),
    pattern: inRow([LABEL, STAGE_IF_ANY, ASSIGNMENT, secretValue(QUOTED_VALUE, BARE_VALUE)], 'i'),
    isSecret: isLabelledSecret,
  },
  {
    words: NAME_WORDS,
    keywords: [],
    pattern: inRow([
      // The first letter of a name that holds one of these words. Matching it before looking around is faster.
      /[A-Z](?<=\b(?=[A-Z\d_]{0,60}(?:PASS|SECRET|TOKEN|KEY|PAT|CREDENTIAL)).)/,
      /[A-Z\d_]{3,90}/,
      ASSIGNMENT,
      secretValue(QUOTED_VALUE, BARE_VALUE),
    ]),
    isSecret: isSecretVariable,
  },
  {
    words: ['pass', '_pwd'],
    keywords: [],
    pattern: inRow([PASSWORD_VARIABLE, STAGE_IF_ANY, /=["']?|: /, WHOLE_PASSWORD]),
    isSecret: isWholePassword,
  },
  {
    // `SSHPASS=…` and `DB_PW=…`
    words: ['pass=', 'pw='],
    pattern: inRow([/\b[A-Z][A-Z\d_]{1,60}(?:PASS|PW)=["']?/, secretValue(QUOTED_VALUE, BARE_VALUE)]),
    isSecret: (value, label) => isSecretName(label.replace(/\W+$/, '')) && looksGenerated(value),
  },
  {
    // The fields of a Kubernetes Secret and of a kubeconfig that hold a key, wherever they are printed.
    words: ['tls.key', '.dockerc', 'ssh-privatekey', 'client-key-data'],
    pattern: inRow([
      /tls\.key|\.dockerc(?:onfigjson|fg)|ssh-privatekey|client-key-data/,
      ASSIGNMENT,
      secretValue(/[A-Za-z\d+/]{16,}={0,2}/),
    ]),
    isSecret: (value) => randomnessOf(value) > 0,
  },
  {
    // Too short a word to look for in any other place.
    words: ['pat=', 'pat_'],
    pattern: /\bPAT(?:_[A-Z\d_]{1,60})?=["']?(?<value>[\w+/=-]{16,})/g,
    isSecret: looksGenerated,
  },
  {
    // SonarQube takes a token in place of the user's name.
    words: ['sonar.login', 'sonar_login'],
    pattern: inRow([/sonar[._]login/, ASSIGNMENT, secretValue(/[\w-]{16,}/)], 'i'),
    isSecret: looksGenerated,
  },
  { words: ['<password>'], pattern: /<password>(?<value>[^\s<]{6,})/gi, isSecret: isLiteral },
  {
    // Any other XML element with a secret's name, such as `<SecretAccessKey>`.
    words: ['</'],
    keywords: [],
    pattern: inRow([/<[\w:.-]{0,40}?/, LABEL, />/, secretValue(/[^\s<]{6,}/), /(?=<\/)/], 'i'),
    isSecret: (value, label) => (/pass/i.test(label) ? couldBeValue(value) : looksGenerated(value)),
  },
]
