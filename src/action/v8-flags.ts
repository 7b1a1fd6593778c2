import v8 from 'node:v8'

// HTTP replies are parsed in WebAssembly, and Node would wait 0.1 s at exit for it to be optimised.
// Import this before anything that loads an HTTP client.
v8.setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up')
