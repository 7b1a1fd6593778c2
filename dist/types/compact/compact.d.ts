import type { LogInput } from '../log/input.js';
import type { Compacted, CompactOptions } from './options.js';
/** Shrinks any tool output, text or JSON, after redacting it. The same input gives the same bytes. */
export declare function compact(input: LogInput, options?: CompactOptions): Promise<Compacted>;
