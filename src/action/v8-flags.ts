// Once a flag has changed, Node compiles its own modules from source, which takes 0.05 s for those that we need.
import 'node:assert'
import 'node:child_process'
import 'node:crypto'
import 'node:fs/promises'
import 'node:http2'
import 'node:https'
import 'node:perf_hooks'
import 'node:worker_threads'
import 'node:zlib'
import v8 from 'node:v8'

// HTTP replies are parsed in WebAssembly, and Node would wait 0.1 s at exit for it to be optimised.
// Import this before anything that loads an HTTP client.
v8.setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up')

// A whole run's logs leave much garbage, which V8 would let grow to several times what is in use.
if (process.env['INPUT_RUN-ID']) v8.setFlagsFromString('--heap-growing-percent=20')
