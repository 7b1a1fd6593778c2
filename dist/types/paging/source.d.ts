import { type LogInput } from '../log/read.js';
import { type ObservationOptions } from './options.js';
import { type JsonInput, type TextInput } from './recognise.js';
/** A stored log's id, a file, the folder of an unzipped artifact, or the content itself. */
export type ShowTarget = string | {
    input: LogInput;
};
/** Redacted content that can be read more than once. */
export interface Source {
    id: string;
    chunks(): Iterable<Buffer>;
    recognised: JsonInput | TextInput;
}
export declare function withSource<T>(target: ShowTarget, options: ObservationOptions, use: (source: Source) => Promise<T>): Promise<T>;
