import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { parseJson } from '../../src/json/parse.js'
import { redactJson } from '../../src/json/redact.js'
import { beginsAsJson, JsonFault } from '../../src/json/scan.js'
import { stringify } from '../../src/json/value.js'
import { Redactor } from '../../src/log/redactor.js'

const seeded = { seed: 6, numRuns: 300 }
const redactor = new Redactor(['open sesame', '73519046'])
const redacted = (text) => redactJson(text, (value) => redactor.redact(value))

test('numbers, key order, duplicate keys and __proto__ come out as written', () => {
  const text = '{"b":12345678901234567890,"2":1.10,"1":-0,"b":1E+400,"__proto__":{"x":[true,null]}}'
  expect(stringify(parseJson(text).root)).toBe(text)
})

test('any JSON value is read as JSON.parse reads it, and each of its beginnings looks like JSON', () => {
  const check = (value, indent, cut) => {
    const text = JSON.stringify([value], null, indent)
    expect(JSON.parse(stringify(parseJson(text).root))).toEqual(JSON.parse(text))
    expect(beginsAsJson(text.slice(0, 1 + (cut % text.length)))).toBe(true)
  }
  fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(2), fc.nat(), check), seeded)
})

test('a line is accepted exactly when JSON.parse accepts it', () => {
  const token = fc.constantFrom(...'[]{},:" \\u01.e-\t', '"a"', 'true', 'null', '"a":')
  const accepts = (parse, text, fault) => {
    try {
      return Boolean([parse(text)])
    } catch (error) {
      expect(error.name).toBe(fault.name)
      return false
    }
  }
  const check = (tokens) => {
    const text = `[${tokens.join('')}]`
    expect(accepts(parseJson, text, new JsonFault('syntax', 0))).toBe(accepts(JSON.parse, text, SyntaxError))
  }
  fc.assert(fc.property(fc.array(token, { maxLength: 5 }), check), { ...seeded, numRuns: 3000 })
})

test.each([
  ['an escaped secret', '{"note": "say \\u006fpen sesame!"}', '{"note": "say ***!"}'],
  ['a token shape', `["${'ghp' + '\\u005f' + 'a1'.repeat(18)}"]`, '["***"]'],
  ['keys', '{"open sesame": 1, "73519046": 2}', '{"***": 1, "*** (2)": 2}'],
  ['a secret number', '{"pin": 73519046, "password": 1234}', '{"pin": "***", "password": "***"}'],
  [
    'named fields',
    '{"dbPassword": "a\\"b",\r\n "X-Api-Key": ["c"]}',
    '{"dbPassword": "***",\r\n "X-Api-Key": ["***"]}',
  ],
  ['name and value', '[{"name": "NPM_TOKEN", "value": "x"}]', '[{"name": "NPM_TOKEN", "value": "***"}]'],
  ['a name with its stage', '{"DB_PASSWORD_PROD": "x"}', '{"DB_PASSWORD_PROD": "***"}'],
  [
    'pairs of headers',
    '[["authorization", "Bot x"], ["cookie", "accept"]]',
    '[["authorization", "***"], ["cookie", "accept"]]',
  ],
  ['a wrapped value', '{"secret": {"value": "x", "id": "y"}}', '{"secret": {"value": "***", "id": "y"}}'],
])('redaction covers %s and keeps the layout', (_, text, expected) => {
  expect(redacted(text)).toBe(expected)
})

test('counts, paging handles and empty fields stay readable', () => {
  const text = '{"max_tokens": 800, "nextPageToken": "abc", "token": null, "password": "", "key": "id"}'
  expect(redacted(text)).toBe(text)
})
