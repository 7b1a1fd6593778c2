// `NODE_OPTIONS` is meant for the script, but reaches us too. With `--throw-deprecation`, a deprecated call in one
// of our libraries would end the step. Not an assignment, which throws if `--no-deprecation` has set this already.
Reflect.set(process, 'noDeprecation', true)
