import type { Report } from '../report/report.js';
import { type Claim, type Section } from './claims.js';
import { type ModelOptions } from './endpoint.js';
/** A model's claims by section. A citation shows where to check, and does not make a claim true. */
export interface ModelSummary extends Record<Section, Claim[]> {
    /** The one that was asked. */
    model: string;
    /** Claims left out: malformed, citing no line that was sent, or past 800 tokens. */
    dropped: number;
    /** The labelled plain text to show. */
    text: string;
}
export interface SummaryResult {
    /** Null if anything went wrong; the warning then says what. */
    summary: ModelSummary | null;
    /** Null if there is a summary. */
    warning: string | null;
}
/** Asks a model about a report's digest, and sends nothing else. Rejects only if `apiKey` is no string. */
export declare function summarize(report: Pick<Report, 'digest'>, options: ModelOptions): Promise<SummaryResult>;
