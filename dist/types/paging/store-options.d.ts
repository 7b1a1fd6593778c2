export interface StoreOptions {
    /** Default: `logwich` in the user's cache folder. */
    storeDir?: string;
    /** The oldest logs go once the store holds more than this. Default: 512. */
    storeMegabytes?: number;
}
