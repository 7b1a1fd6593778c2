import v8 from 'node:v8'

/**
 * V8 compiles a regex to bytecode for its first use, and again to machine code for its second. A digest uses
 * some 200 regexes, nearly all more than once, so skipping the bytecode saves a tenth of its time.
 *
 * V8 crashes if a regex that ran only once before the switch is then given to `replace` with a function.
 * So the regexes that run while modules load or flags are parsed must not be used that way.
 */
export async function withRegexesCompiledOnce<T>(work: () => Promise<T>): Promise<T> {
  v8.setFlagsFromString('--no-regexp-tier-up')
  try {
    return await work()
  } finally {
    // V8 takes cached code only under the flags that it was saved with.
    v8.setFlagsFromString('--regexp-tier-up')
  }
}
