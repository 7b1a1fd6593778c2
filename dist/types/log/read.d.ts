import { type LogInput } from './input.js';
import { Redactor } from './redactor.js';
import type { Watcher } from './watcher.js';
export type { LogInput };
export interface ReadOptions {
    secrets?: readonly string[];
    encoding?: string;
    /** Where to write the redacted log, which is otherwise byte for byte the input. */
    fullLog?: string;
    /** Unless false, UTF-16 is refused and binary data is described instead of read. */
    sniff?: boolean;
}
export interface ReadLog<W> {
    watcher: W;
    lines: number;
    bytes: number;
    /** What the input is, if it is not text. The watcher has then seen no lines. */
    binary: string | null;
    /** Knows the log's own `::add-mask::` values too. */
    redactor: Redactor;
    fullLogSaved: boolean;
    warnings: string[];
}
/**
 * Streams a log past a watcher. A mask covers the lines before it too, so a log that holds one is read
 * again, with a new watcher.
 */
export declare function readLog<W extends Watcher>(input: LogInput, createWatcher: () => W, options?: ReadOptions): Promise<ReadLog<W>>;
