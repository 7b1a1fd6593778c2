/** What is kept of the text of a failed test, which may be of any length. */

/** In characters, for each of an error's message, its text and the test's output. */
export const MAX_TEXT = 256_000
/** Two or more lines of `at …`, each with its line feed. */
const FRAMES = /(?:^[ \t]*at .*(?:\r?\n|$)){2,}/gm

/** Cuts only between lines, since half of a secret would not be recognised. */
export function keptText(text: string, className: string): string {
  const start = text.length <= MAX_TEXT ? text : text.slice(0, text.lastIndexOf('\n', MAX_TEXT) + 1)
  return copyOf(
    className.includes('.') ? start.replace(FRAMES, (frames) => upToTest(frames, className)) : start,
  )
}

/** On the JVM and .NET, the dozens of frames below the test's own class are its runner's. */
function upToTest(frames: string, className: string): string {
  const own = frames.lastIndexOf(`at ${className}.`)
  return own < 0 ? frames : frames.slice(0, frames.indexOf('\n', own) + 1 || undefined)
}

/** A piece of a string keeps all of that string in memory. */
export function copyOf(text: string): string {
  return Buffer.from(text).toString()
}
