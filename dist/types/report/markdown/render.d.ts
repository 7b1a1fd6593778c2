import type { SavedReport } from '../defaults.js';
import type { MarkdownOptions } from './options.js';
export type { MarkdownOptions };
/** The report as GitHub-flavoured Markdown, for a comment, a job summary or a file. */
export declare function renderMarkdown(report: SavedReport, options?: MarkdownOptions): string;
