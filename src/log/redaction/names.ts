/** What the name of a variable says about its value. */
import { anyOf } from '../regex.js'
import { couldBeSecret, isJumbled, PATH, readsAsWords } from './guesses.js'

const STRONG_WORD = /TOKEN|SECRET|PASSW(?:OR)?D|PASS(?:PHRASE|CODE)|CREDENTIAL|APIKEY|CONN(?:ECTION)?_?STR/i
/** These count only as whole words, since they are also in `MONKEY`, `PATH` and `AUTHOR`. */
const SHORT_WORD =
  /(?:^|[_-])(?:KEY|PASS|PW|PAT|CREDS?|AUTH|AUTHORI[SZ]ATION|DSN|WEB_?HOOK|COOKIE)(?:$|[_-])/i
/** These count at the end of a name, also run together with the word before, as in `SSHPASS` and `PRIVATEKEY`. */
const LAST_WORD =
  /(?:KEY|(?:API|ACCESS|PRIVATE|SIGNING|ENCRYPTION)_?KEYS|PASS|PWD?|CREDS|AUTH|DSN|WEBHOOK|COOKIE|JWT|BEARER|PSK|MNEMONIC)$/i
const ENDS_ALIKE = anyOf(
  /(?:MON|DON|TUR|HOC|JOC|WHIS|HOT|TURN|PUB|HOST)KEY$/,
  // `GIT_ASKPASS` names a program.
  /(?:BY|COM|SUR|OVER|UNDER|TRES|LOW|HIGH|BAND|MULTI|RENDER|ASK)PASS$/,
  /^(?:OLD)?PWD$|OAUTH$/,
)
/** A file of keys. The variable holds either its path or its content. */
const KEY_FILE =
  /KEY_?STORE|KUBE_?CONFIG|DOCKER_?CONFIG|SERVICE_?ACCOUNT|(?:^|[_-])(?:P_?12|PFX|JKS|NETRC|NPMRC|ID_(?:RSA|ED_?25519))(?:$|[_-])/i
/** Several lines, JSON, or base64 that is no path. */
const FILE_CONTENT = /\n|^\{|^(?!\/\w+\/)[A-Za-z\d+/]{40,}={0,2}$/

const WHERE_IT_IS = /[_-](?:FILE|PATH|DIR|SOCK|HOST|SOURCE)$|(?<!WEB_?HOOK)_UR[LI]$/i
const HOW_IT_IS_USED = /[_-](?:NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|HELPER|PARALLELISM)$/i
/** The password of such a key is still a secret. */
const OTHER_KIND_OF_KEY = /(?:CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)_?KEY(?!_?(?:PASS|SECRET|TOKEN))/i

/** An ending that tells one secret from its siblings, as in `DB_PASSWORD_PROD`. */
export const STAGE = /[_-](?:PROD(?:UCTION)?|DEV|STAG(?:E|ING)|TEST|QA|LIVE|OLD|NEW|B(?:ASE)?64|\d)/
export const STAGE_AT_END = new RegExp(`${STAGE.source}$`, 'i')
const ENCODING_AT_END = /[_-](?:B(?:ASE)?_?64|DATA|CONTENTS?|JSON|PEM|HEX|VALUE)$/i
const SETTING_AT_END =
  /[_-](?:ENV|ENVIRONMENT|PREFIX|SUFFIX|HEADER|DOMAIN|REGION|SCOPES?|BACKEND|DRIVER|STORE|FORMAT|POLICY|ISSUER)$/i
/** In `AUTH_REALM` or `KEY_VAULT` the first word is only the topic. */
const TOPIC_AT_START = /^(?:AUTH|AUTHORI[SZ]ATION|KEY|PW|CRED|COOKIE|WEB_?HOOK|TOKEN)[_-]/i

const CAMEL_CASE_JOINT = anyOf(
  // `stripeKey`, `key2`
  /(?<=[a-z])(?=[A-Z\d])/,
  // `SSHKey` and `s3Key`, but not `OAuth`
  /(?<=[A-Z]{2}|\d)(?=[A-Z][a-z])/,
)
/** Gradle's prefix says nothing of a property, and would make `keyPassword` a `PROJECT_KEY`. */
const GRADLE_PREFIX = /^ORG_GRADLE_PROJECT_/

/** `signingKey` becomes `signing_Key`, so that it is judged as `SIGNING_KEY` is. */
function withWordsApart(name: string): string {
  return name.replace(GRADLE_PREFIX, '').split(CAMEL_CASE_JOINT).join('_')
}

function endsInSecretWord(name: string): boolean {
  const stem = name.replace(STAGE_AT_END, '').replace(ENCODING_AT_END, '').toUpperCase()
  return LAST_WORD.test(stem) && !ENDS_ALIKE.test(stem)
}

/** A value is masked all over the log, so an ordinary word must not be taken for a secret lightly. */
export function holdsSecret(name: string, value: string): boolean {
  if (KEY_FILE.test(withWordsApart(name)) && FILE_CONTENT.test(value)) return true
  if (!isSecretName(name) || !couldBeSecret(value) || isWordOfName(value, name)) return false
  // `HOSTPWD=$PWD` holds a folder, where `DBPWD` holds a password.
  if (/PWD$/i.test(name) && PATH.test(value) && !isJumbled(value)) return false
  return !(namesASetting(name) && readsAsWords(value))
}

export function isSecretName(variable: string): boolean {
  const name = withWordsApart(variable)
  return (
    (STRONG_WORD.test(name) || SHORT_WORD.test(name) || endsInSecretWord(name)) &&
    ![WHERE_IT_IS, HOW_IT_IS_USED, OTHER_KIND_OF_KEY].some((harmless) => harmless.test(name))
  )
}

/** Whether a secret-looking name more likely belongs to a setting, as `AUTH_ENV` and `KEY_PREFIX` do. */
function namesASetting(variable: string): boolean {
  const name = withWordsApart(variable)
  if (SETTING_AT_END.test(name)) return true
  const withoutStage = name.replace(STAGE_AT_END, '')
  return TOPIC_AT_START.test(withoutStage) && !isSecretName(withoutStage.replace(TOPIC_AT_START, ''))
}

/** Whether the name gives the value away, as in `RABBITMQ_DEFAULT_PASS=rabbitmq`. */
function isWordOfName(value: string, name: string): boolean {
  return `${name}_${withWordsApart(name)}`.toLowerCase().split(/[_-]/).includes(value.toLowerCase())
}
