/**
 * A wrong option or an unusable input. The message names the cause and the remedy, so no stack is shown.
 * Messages and warnings name an option in backticks, as in `maxTokens`; the CLI prints its flag instead.
 */
export declare class InputError extends Error {
    name: string;
}
/**
 * Plain JavaScript can pass `'hunter2'` for `['hunter2']`, which would be taken letter by letter.
 * The value is not echoed, since it may be a secret.
 */
export declare function checkStrings(name: string, value: unknown): void;
export declare function messageOf(error: unknown): string;
