/** Lines that only set the scene. Nothing quoted is skipped, since it could span lines. */
const PREAMBLE =
  /^\s*(?:#.*|set [-+][\w +-]*|cd [\w./-]+|(?:export )?\w+=[\w./:,+=@-]*(?=[\s;&]))\s*(?:&&|;)?/
const COMMAND = /^\s*([\w./\\+-]{1,100})(?![^\s;&|])(?: +([a-z][a-z:-]{0,29})(?![^\s;&|]))?/
const SHELL_WORD = /^(if|for|while|until|case|function|export|source|cd|\.+)$/

/** After any other program, a plain word could be a password. */
const HAS_SUBCOMMANDS = new Set(
  `npm npx pnpm yarn bun bunx deno nx turbo ng go cargo make just task rake mvn mvnw gradle gradlew sbt bazel
   dotnet swift flutter dart mix stack cabal zig meson uv uvx pip poetry pdm hatch ruff bundle rails composer
   docker podman helm kubectl terraform tofu git pre-commit golangci-lint playwright cypress vite vitest`.split(
    /\s+/,
  ),
)

/** The script's first program and its subcommand. Never an argument: secrets are expanded into those. */
export function scriptTitle(script: string): string {
  let rest = script
  while (PREAMBLE.test(rest)) rest = rest.replace(PREAMBLE, '')
  const [, file = '', subcommand] = COMMAND.exec(rest) ?? []
  const program = file.split(/[/\\]/).at(-1)
  if (!program || SHELL_WORD.test(program)) return 'script'
  const title = subcommand && HAS_SUBCOMMANDS.has(program) ? `${program} ${subcommand}` : program
  return /&&|;|(?<![\\\r])\r?\n/.test(rest.trim()) ? `${title} …` : title
}

/** Adds the matrix values, as GitHub does to a job's name. */
export function withLeg(title: string, matrix: string): string {
  const values = leaves(parse(matrix))
  return values.length > 0 ? `${title} (${values.join(', ')})` : title
}

function parse(matrix: string): unknown {
  try {
    return JSON.parse(matrix)
  } catch {
    return matrix
  }
}

function leaves(value: unknown): unknown[] {
  if (value === null || value === '') return []
  return typeof value === 'object' ? Object.values(value).flatMap(leaves) : [value]
}
