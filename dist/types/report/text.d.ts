import { type Cause } from './causes.js';
import type { Failure, Report, VersionChange, TestCounts } from './report.js';
export declare const MAX_FAIL_LINE = 300;
export declare const MAX_FAIL_LINES = 10;
/** `🚨 [FAIL: file:line] Type: message (test: name) [×N]` */
export declare function failLine(failure: Pick<Failure, 'file' | 'line' | 'type' | 'message' | 'count'> & Partial<Pick<Failure, 'tests'>>, maxLength?: number): string;
/** The FAIL line of a cause's first failure, with the count of all. */
export declare function causeLine(cause: Cause, maxLength?: number): string;
/** The FAIL lines that the digest shows, one for each cause, and a count of the other causes. */
export declare function failLines(report: Pick<Report, 'failures' | 'failuresShown' | 'failuresOmitted'>, maxLength?: number): string;
/**
 * The FAIL lines of the first failures, each with its own place and count, and a count of the rest.
 * A later report reads their messages back, so they name no test.
 */
export declare function failLinesByPlace({ failures, failuresOmitted }: Report): string;
export declare function moreLine(more: number): string[];
/** `file:line`, or as much of it as is known. */
export declare function placeOf({ file, line }: Pick<Failure, 'file' | 'line'>): string;
export declare function versionText({ name, before, after }: VersionChange): string;
export declare function singleLine(text: string): string;
/** The first `limit` items, then how many are left. */
export declare function listSome<T>(items: readonly T[], limit: number, render: (item: T) => string): string;
/** Joins the parts that are present. */
export declare function joinPresent(separator: string, parts: readonly (string | false | null | undefined)[]): string;
/** Such as `2 failed, 40 passed, 1 skipped`. */
export declare function countsText({ passed, failed, skipped }: TestCounts): string;
