export interface Program {
  file: string
  args: readonly string[]
  /** On Windows, pass the arguments without quoting them, as cmd needs. */
  verbatim?: boolean
}
