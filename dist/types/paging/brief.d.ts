import { type SavedReport } from '../report/defaults.js';
/**
 * What `--format brief` prints: one line of JSON. It takes every cause that fits in half of `maxTokens` (2,000), then
 * their details, their evidence, and more causes. The first cause is given even if it is over the budget.
 *
 * Causes are in the order of `show`'s `failure`. Null, false and empty fields are left out, except `failures`, and so
 * is a `reproduce` or `remedy` that an earlier cause has. `progress` has counts in place of lists.
 */
export declare function renderBrief(saved: SavedReport, maxTokens?: number): Promise<string>;
