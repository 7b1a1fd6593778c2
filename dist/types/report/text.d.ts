import type { Failure, Report } from './report.js';
export declare const MAX_FAIL_LINE = 300;
/** `🚨 [FAIL: file:line] Type: message [×N]` */
export declare function failLine(failure: Failure, maxLength?: number): string;
/** The FAIL lines that the digest shows, and a count of the rest. */
export declare function failLines(report: Pick<Report, 'failures' | 'failuresShown' | 'failuresOmitted'>, maxLength?: number): string;
