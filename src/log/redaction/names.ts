/** What the name of a variable says about its value. */
import { anyOf } from '../regex.js'

const STRONG_WORD = /TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|CONNECTION_?STRING|_PWD$/i
/** These count only as whole words, since they are also in `MONKEY`, `PATH` and `AUTHOR`. */
const SHORT_WORD = /(?:^|[_-])(?:KEY|PASS|PAT|CREDS|AUTH|DSN|WEB_?HOOK|COOKIE)(?:$|[_-])/i

const WHERE_IT_IS = /[_-](?:FILE|PATH|DIR|SOCK|HOST|SOURCE)$|(?<!WEB_?HOOK)_UR[LI]$/i
const HOW_IT_IS_USED = /[_-](?:NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|HELPER|PARALLELISM)$/i
/** The password of such a key is still a secret. */
const OTHER_KIND_OF_KEY = /(?:CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)_KEY(?!_?(?:PASS|SECRET|TOKEN))/i

/** An ending that tells one secret from its siblings, as in `DB_PASSWORD_PROD`. */
export const STAGE = /[_-](?:PROD(?:UCTION)?|DEV|STAG(?:E|ING)|TEST|QA|LIVE|OLD|NEW|B(?:ASE)?64|\d)/
export const STAGE_AT_END = new RegExp(`${STAGE.source}$`, 'i')
const SETTING_AT_END =
  /[_-](?:ENV|ENVIRONMENT|PREFIX|SUFFIX|HEADER|DOMAIN|REGION|SCOPES?|BACKEND|DRIVER|STORE|FORMAT|POLICY|ISSUER)$/i
/** In `AUTH_REALM` or `KEY_VAULT` the first word is only the topic. */
const TOPIC_AT_START = /^(?:AUTH|KEY|COOKIE|WEB_?HOOK|TOKEN)[_-]/i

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

export function isSecretName(variable: string): boolean {
  const name = withWordsApart(variable)
  return (
    (STRONG_WORD.test(name) || SHORT_WORD.test(name)) &&
    ![WHERE_IT_IS, HOW_IT_IS_USED, OTHER_KIND_OF_KEY].some((harmless) => harmless.test(name))
  )
}

/** Whether a secret-looking name more likely belongs to a setting, as `AUTH_ENV` and `KEY_PREFIX` do. */
export function namesASetting(variable: string): boolean {
  const name = withWordsApart(variable)
  if (SETTING_AT_END.test(name)) return true
  const withoutStage = name.replace(STAGE_AT_END, '')
  return TOPIC_AT_START.test(withoutStage) && !isSecretName(withoutStage.replace(TOPIC_AT_START, ''))
}

/** Whether the name gives the value away, as in `RABBITMQ_DEFAULT_PASS=rabbitmq`. */
export function isWordOfName(value: string, name: string): boolean {
  return `${name}_${withWordsApart(name)}`.toLowerCase().split(/[_-]/).includes(value.toLowerCase())
}
