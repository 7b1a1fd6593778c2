import { listSome } from './text.js'

const LISTED = 3

/** Such as `#812 and #797`, or `#812, #797, #790 and 2 more`. `write` may turn each into a link. */
export function pullList(pulls: readonly number[], write = (pull: number): string => `#${pull}`): string {
  if (pulls.length === 1 || pulls.length > LISTED) return listSome(pulls, LISTED, write)
  return `${listSome(pulls.slice(0, -1), LISTED, write)} and ${write(pulls.at(-1)!)}`
}
