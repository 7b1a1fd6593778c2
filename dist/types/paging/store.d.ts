export interface StoreOptions {
    /** Default: `logwich` in the user's cache folder. */
    storeDir?: string;
    /** The oldest logs go once the store holds more than this. Default: 512. */
    storeMegabytes?: number;
}
export interface StoredLog {
    id: string;
    file: string;
}
export declare function findStored(id: string, options: StoreOptions): string;
/**
 * Gives `read` a path to write the redacted log to, and keeps that file. If the store cannot be used, `read`
 * still runs, and the trouble is a warning.
 */
export declare function keepLog<T extends {
    fullLogSaved: boolean;
}>(options: StoreOptions, read: (fullLog: string | undefined) => Promise<T> | T): Promise<{
    result: T;
    stored: StoredLog | null;
    warnings: string[];
}>;
