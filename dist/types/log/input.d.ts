import { InputError } from '../errors.js';
/**
 * A log's text, its bytes, or a stream of either. Bytes may be gzip, or UTF-16 with a byte-order mark. Chunks must
 * not be written to after they are yielded.
 */
export type LogInput = string | Uint8Array | AsyncIterable<Uint8Array | string>;
/** The input's bytes cannot be made into text. The message does not say which input. */
export declare class UnreadableInput extends InputError {
}
export declare function chunksOf(input: LogInput): Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;
/** The input as UTF-8 bytes. */
export declare function bytesOf(input: LogInput, encoding?: string): AsyncGenerator<Uint8Array>;
/** The first `length` bytes or more, and a stream that still yields everything. */
export declare function peek(chunks: AsyncGenerator<Uint8Array>, length: number): Promise<{
    start: Uint8Array;
    all: AsyncGenerator<Uint8Array>;
}>;
