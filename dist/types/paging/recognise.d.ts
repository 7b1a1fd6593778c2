import { type LogInput } from '../log/input.js';
import { type ObservationOptions } from './options.js';
export interface JsonInput {
    /** Redacted, and otherwise as it was written. */
    json: string;
    bytes: number;
}
export interface TextInput {
    text: LogInput;
    /** What `text` still has to be decoded from. */
    encoding: string | undefined;
    /** How near it came to being JSON: it is `broken` if nearly so, `over-limit` if too large or deep. */
    verdict: 'text' | 'broken' | 'over-limit';
    /** Why it is not taken as JSON; a sentence about "the input". */
    reason: string;
}
/** Tells JSON and JSON Lines from text. Of a text, only the start is held in memory. */
export declare function recognise(input: LogInput, options: ObservationOptions): Promise<JsonInput | TextInput>;
