export declare const RETRY_ON: readonly ["transient", "any"];
export type RetryOn = (typeof RETRY_ON)[number];
export declare const MAX_RETRIES = 100;
export interface RetryOptions {
    /** How often a failed command may be run again. Default: 0. */
    retries?: number;
    /** `transient`, the default, retries only if no failure is the author's to fix; `any` retries every failure. */
    retryOn?: RetryOn;
}
