import type { Report } from '../report.js';
import type { MarkdownOptions } from './options.js';
export type { MarkdownOptions };
/** The report as GitHub-flavoured Markdown, for a comment, a job summary or a file. */
export declare function renderMarkdown(report: Report, options?: MarkdownOptions): string;
