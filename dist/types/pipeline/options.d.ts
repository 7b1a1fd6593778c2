import type { LogInput } from '../log/input.js';
export interface DigestOptions {
    /** At most this many first lines, up to 1,000. Default 20. */
    head?: number;
    /** At most this many last lines, up to 1,000. Default 40. */
    tail?: number;
    /** The budget of the report's `digest`, by `estimateTokens`. At least 100; 0 lifts it. Default 2,000. */
    maxTokens?: number;
    /** False leaves out the evidence from the log's middle, which gives head, one marker and tail. Default true. */
    evidence?: boolean;
    /**
     * Regexes for in-house tools, with the optional named groups file, line, type and message. Each line that matches
     * is a failure. One that takes too long is given up, with a warning.
     */
    patterns?: readonly (string | RegExp)[];
    /** The command's exit code. Without it the log is judged on its text. */
    exitCode?: number;
    /**
     * An earlier log: its text, its bytes, a stream or a `storedLog`. If it passed, what it
     * printed too is demoted. If it failed, or was stored with failures of its own baseline not run, the report has
     * `progress`.
     */
    baseline?: LogInput | undefined;
    /**
     * Without it, a baseline that was not stored with its exit code is judged on its text. It then counts as failed only
     * if it shows a failed step, total or test, or ends in an error, and many linters do none of these.
     */
    baselineExitCode?: number;
    /**
     * Globs of JUnit XML files, relative to `cwd`; one that begins with `!` leaves files out. They are read beside the
     * log, or alone by `digest('', …)` and `digestFiles([], …)`.
     */
    testReports?: readonly string[];
    /** Values to redact, beside those of the secret-named variables in `env`. */
    redact?: readonly string[];
    /** Any label that `TextDecoder` knows. Default UTF-8. */
    encoding?: string;
    /** The command's folder, from which the checkout is found. Default: the current one. */
    cwd?: string;
    /**
     * Where secret-named variables and `GITHUB_WORKSPACE` are looked up. It is also the whole environment of `run`'s
     * command, and where `digestRun` finds its host and token. Default: `process.env`.
     */
    env?: Readonly<Record<string, string | undefined>>;
    /** Told, for each log, which lines were candidates and why each was shown or not, and the proof of each claim. */
    onExplain?: (explanation: string) => void;
    /** Told of each problem that still leaves a report, such as an unreadable baseline. By default nobody is. */
    onWarning?: (message: string) => void;
}
