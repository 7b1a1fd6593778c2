/** A wrong option or an unusable input. The message names the cause and the remedy, so no stack is shown. */
export declare class InputError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
