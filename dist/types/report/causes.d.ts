import type { Failure } from './report.js';
/** The failures of one cause. The first stands for all. */
export type Cause = [Failure, ...Failure[]];
/** Whether a test found one value where it expected another. */
export declare function isComparison({ type, message, tests }: Pick<Failure, 'type' | 'message' | 'tests'>): boolean;
/** The id of each failure's cause, by index. */
export declare function causeIds(failures: readonly Failure[]): string[];
/** The causes, in the order of their first failures. A failure without an id stands alone. */
export declare function groupByCause(failures: readonly Failure[]): Cause[];
/** How often a cause occurred, in the log that has it most. */
export declare function occurrences(cause: Cause): number;
/** A name counts once in each file, since two files may each have a test of that name. */
export declare function countTests(failures: readonly Failure[]): number;
/** One place can have several messages, and so several failures. */
export declare function countPlaces(failures: readonly Failure[]): number;
