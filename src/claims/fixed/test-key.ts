/** Gives a test one short key, however its runner spells its title. A key holds none of the log's text. */
import { createHash } from 'node:crypto'

/** As in `test/cart.test.js > cart > adds` and `tests/test_cart.py::test_adds`. */
const LEADING_FILE = /^(\S+?\.\w+)(?: > |::)/
/** What stands between a suite and its test: `cart › adds`, `TestCart::test_adds`, `TestCart.test_adds`. */
const SEPARATOR = / [›>] |::|\./g
const KEY_LENGTH = 12

export function keyOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, KEY_LENGTH)
}

/** `tests/test_cart.py::TestCart::test_adds` has that file, and the name `TestCart test_adds`. */
export function splitTitle(title: string): { file: string | undefined; name: string } {
  const [start = '', file] = LEADING_FILE.exec(title) ?? []
  return { file, name: title.slice(start.length).replace(SEPARATOR, ' ') }
}

/** Two files or packages may each have a test of one name, so its group is part of the key. */
export function testKey(group: string, name: string): string {
  return keyOf(`${group}\n${name}`)
}
