/**
 * The library. Unusable input throws an `InputError`, and so does an option that would leak or mislead, such as a
 * negative `head` or one string for the list `redact`. Any other wrong type may throw a `TypeError`.
 */
export { digest, digestFiles } from './pipeline/digest.js';
export type { DigestOptions } from './pipeline/options.js';
export { estimateTokens } from './digest/tokens.js';
export { InputError } from './errors.js';
export type { LogInput } from './log/input.js';
export { Redactor } from './log/redactor.js';
export { renderMarkdown, type MarkdownOptions } from './report/markdown/render.js';
export type { Advice, Confidence, Failure, Alternative, BaseDifference, FileLine, LineRange, Outcome, Progress, ProgressItem, Report, Size, SlowTest, Snippet, Source, TestCounts, VersionChange, } from './report/report.js';
export { failLine, failLines } from './report/text.js';
export type { Claim } from './ai/claims.js';
export type { ModelOptions } from './ai/endpoint.js';
export { summarize, type ModelSummary, type SummaryResult } from './ai/summarize.js';
export { compact } from './compact/compact.js';
export type { Compacted, CompactOptions } from './compact/options.js';
export type { Observation, ObservationOptions, ShowTarget, StoredReport } from './paging/options.js';
export type { RetryOptions } from './pipeline/retry-options.js';
export { run, type RunOptions, type RunResult } from './paging/run.js';
export { show, type ShowOptions } from './paging/show.js';
export type { StoreOptions } from './paging/store-options.js';
export { storedLog } from './paging/stored-input.js';
export { renderBrief } from './paging/brief.js';
export { digestRun } from './ci/digest-run.js';
export type { DigestRunOptions, FailureInStore, RunReport, RunStatus } from './ci/run-report.js';
