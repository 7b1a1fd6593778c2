import type { LineRange } from '../log/range.js';
export type { LineRange };
export type Outcome = 'success' | 'failure' | 'timed-out' | 'cancelled' | 'unknown';
export interface Size {
    lines: number;
    bytes: number;
    /** An estimate. */
    tokens: number;
}
/** Lines of a tracked file around a fault, redacted. */
export interface Snippet {
    firstLine: number;
    lines: string[];
}
/** A line of a file, relative to the repository root. */
export interface FileLine {
    file: string;
    line: number;
}
/** A package, tool, action or runner image whose version differs from the baseline's. */
export interface VersionChange {
    name: string;
    before: string;
    after: string;
}
/**
 * How a failure is known: a tool `reported` it in full or only `listed` it in a summary, a
 * `wrapper` such as make or the exit code said that something failed, or it is a `guess`.
 */
export type Confidence = 'reported' | 'listed' | 'wrapper' | 'guess';
/** `fix` if any failure has no excuse; else `rerun` if any is transient, flaky or a known flake; else `unrelated`. */
export type Advice = 'fix' | 'rerun' | 'unrelated';
/** The last entry of `evidence`, if the tool's report had more lines. */
export declare const EVIDENCE_CUT = "\u2026";
export interface Failure {
    /** Relative to the repository root, with `/`. Null when unknown or ambiguous. */
    file: string | null;
    line: number | null;
    type: string | null;
    /** Ends in `(at path:line)` if the log's place is ambiguous or outside the repository. */
    message: string;
    /** How often it occurred, in the log that has it most. */
    count: number;
    tool: string;
    tests: string[];
    /** Where it is reported in the full log of its first source. */
    logLine: number | null;
    /** All the lines of that log that report its first occurrence. */
    logRange: LineRange | null;
    /**
     * Recognises it across runs, with or without a checkout. A hash of the file's base name, the type and the message,
     * without timings, addresses, folders, temporary paths and line numbers. So two failures of one report can share it.
     */
    fingerprint: string;
    /** Names of the sources it occurred in. */
    sources: string[];
    /** A few lines of the log that show it, and `…` if it has more. Only the first failures have them. */
    evidence: string[];
    snippet: Snippet | null;
    /** Null unless a run was compared with its base branch and the answer is certain. */
    onBase: 'new' | 'also-fails' | null;
    /** The same test or check fails on the base branch, but not in the same way. `onBase` is then `new`. */
    differsFromBase: boolean;
    /** With `differsFromBase`: where the two reports part. */
    baseDifference: BaseDifference | null;
    /** An id shared by the failures of one report that differ only in place or values. */
    cause: string;
    /** The step it occurred in, if the log has steps. */
    step: string | null;
    /** The task that printed it, such as `cart:lint`, if a task runner named one. */
    task: string | null;
    confidence: Confidence;
    /** The runner-up, where the failure is a guess that won narrowly. */
    alternative: Alternative | null;
    /** The frames of its stack trace that lie in the project, innermost first. */
    trace: FileLine[];
    /** Its places that lie on lines which the pull request changed. */
    changed: FileLine[];
    /** The log shows a fault of the network, a service, the runner or its disk. */
    transient: boolean;
    /** The same test both failed and passed on one commit. */
    flaky: boolean;
    /** The address of an earlier run in which its test was flaky. This alone is no excuse. */
    flakedBefore: string | null;
    /** The numbers of other pull requests on which its test was flaky, the latest first. This alone is no excuse. */
    flakedOn: number[];
    /** It was flaky in the same way on two other pull requests, and this one changed no file of its trace. */
    knownFlake: boolean;
    /** A command that brings it back, from the repository root. */
    reproduce: string | null;
    /** `reproduce` runs a whole step or check, and not just this test or file. */
    reproduceIsBroad: boolean;
    /** The usual fix, as one plain sentence or command. */
    remedy: string | null;
}
/** The first lines of the base branch's report, and of this one, that have no match in the other. One may be empty. */
export interface BaseDifference {
    base: string[];
    here: string[];
}
/** Another line that may be the cause. Its message includes its type. */
export type Alternative = Pick<Failure, 'message' | 'file' | 'line' | 'logLine'>;
export interface TestCounts {
    passed: number;
    failed: number;
    /** Also those that were ignored, filtered out or expected to fail. */
    skipped: number;
}
export interface SlowTest {
    name: string;
    durationMs: number;
}
/** One log, with its test reports if it has any. */
export interface Source {
    /** Unique within a report. */
    name: string;
    /** The local file whose line numbers the report cites. */
    file: string | null;
    url: string | null;
    commit: string | null;
    outcome: Outcome;
    exitCode: number | null;
    durationMs: number | null;
    /** The failing step of a whole-job log. */
    step: string | null;
    /** The tool's own count, such as `13 failed, 264 passed`. */
    totals: string | null;
    /** The log's head, evidence and tail, with its gaps marked. Empty when another source stands for its causes. */
    excerpt: string;
    omitted: LineRange[];
    before: Size;
    after: Size;
    /** Why this log could not be read, if it could not. */
    unreadable: string | null;
    /** How often the command was run. The last attempt gives the outcome and the failures. */
    attempts: number;
    /** Tests that failed and then passed on this commit. */
    flakyTests: string[];
    /** Null without a test report. A flaky test counts once, as passed. */
    testCounts: TestCounts | null;
    /** From test reports, the slowest first. */
    slowestTests: SlowTest[];
    /** Versions that differ from the baseline, those named in a failure first. */
    drift: VersionChange[];
}
/** One failed test, or one failure that names no test. */
export interface ProgressItem extends Pick<Failure, 'file' | 'line' | 'type' | 'message'> {
    test: string | null;
    /** Only in `remaining`: the baseline lacks it, but may not have run it. */
    mayBeNew?: true;
}
/** What changed since a failing baseline. `unchecked` items are gone, but nothing proves that they were run. */
export type Progress = Record<'fixed' | 'remaining' | 'new' | 'unchecked', ProgressItem[]>;
export interface Report {
    schemaVersion: 1;
    outcome: Outcome;
    exitCode: number | null;
    /** Null without a failure. A job that failed counts, even if its log could not be read. */
    advice: Advice | null;
    /** The first failure of each cause, the likeliest root cause first; then the other places. */
    failures: Failure[];
    /** Failures beyond the 1,000 distinct ones that are kept. */
    failuresOmitted: number;
    /** How many of `failures`, from the first, have a FAIL line in the digest. Each stands for its cause. */
    failuresShown: number;
    /** The text form: FAIL lines, then the excerpts. */
    digest: string;
    truncated: boolean;
    /** The branch that `onBase` refers to. */
    baseBranch: string | null;
    /** Why a mark is missing, such as for lack of a permission: one plain sentence each. */
    notices: string[];
    /** Only with a failing baseline. */
    progress?: Progress;
    sources: Source[];
}
