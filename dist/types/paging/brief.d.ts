import { type SavedReport } from '../report/defaults.js';
/** Every cause that fits in half of `maxTokens`, then their details, their evidence, and more causes. */
export declare function renderBrief(saved: SavedReport, maxTokens?: number): Promise<string>;
