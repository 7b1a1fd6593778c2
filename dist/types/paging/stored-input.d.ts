import type { LogInput } from '../log/input.js';
import type { StoreOptions } from './store-options.js';
/** A stored log, by its id or as `last`, to digest again or to use as a baseline. It brings its exit code. */
export declare function storedLog(id: string, options?: StoreOptions): LogInput;
