export interface StoreOptions {
    /**
     * The store's folder. Default: `logwich` in `$XDG_CACHE_HOME`, else in `~/.cache`, `~/Library/Caches` or
     * `%LOCALAPPDATA%`. Only its owner can read the logs, except on Windows, where the folder's own rights apply.
     */
    storeDir?: string;
    /** The oldest logs go once the store holds more MiB than this, or over 1,000 logs. The newest stays. Default: 512. */
    storeMegabytes?: number;
}
