// In jest's Node environment each use of a global, such as `Math`, calls into C++ and then through a proxy. That makes
// a loop over a log's bytes up to twenty times slower. This environment has the same globals as plain properties.
import vm from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

/** Globals that every context has, but that jest replaces with Node's own. */
const REPLACED = ['ArrayBuffer', 'Uint8Array']

export default class PlainGlobalsEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context)
    const prepared = this.global
    // Before Node 20.18 the constant is undefined, which gives a usual, slow context.
    this.context = vm.createContext(vm.constants?.DONT_CONTEXTIFY)
    this.global = vm.runInContext('globalThis', this.context)
    for (const name of Reflect.ownKeys(prepared)) {
      if (!(name in this.global) || REPLACED.includes(name)) this.global[name] = prepared[name]
    }
    this.global.global = this.global
  }
}
