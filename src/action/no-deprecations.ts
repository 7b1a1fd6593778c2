// `NODE_OPTIONS` is meant for the script, but reaches us too. With `--throw-deprecation`, a deprecated call in one
// of our libraries would end the step. Not an assignment, which throws if `--no-deprecation` has set this already.
//
// Other options end the step before the script starts: one that Node 24 refuses (`--no-experimental-fetch`, with exit
// code 9), a `--require` or `--import` that is not found from the workspace, `--jitless` and `--input-type`.
Reflect.set(process, 'noDeprecation', true)
