/**
 * A wrong option or an unusable input. The message names the cause and the remedy, so no stack is shown.
 * Messages and warnings name an option in backticks, as in `maxTokens`; the CLI prints its flag instead.
 */
export declare class InputError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
