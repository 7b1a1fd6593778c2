// Each test file loads src/ anew, so V8 optimises the same functions for every file and throws the result away.
// Making it wait for much hotter code saves a third of the time spent in jest's workers.
import v8 from 'node:v8'

const isNode20 = process.versions.node.startsWith('20.')
v8.setFlagsFromString(isNode20 ? '--interrupt-budget=2000000' : '--invocation-count-for-turbofan=45000')

// The code of jest and TypeScript lies idle during a long test, and is needed again for the next file.
v8.setFlagsFromString('--no-flush-bytecode')
