import type { LogInput } from '../log/input.js';
export interface DigestOptions {
    /** At most this many first lines. Default 20. */
    head?: number;
    /** At most this many last lines. Default 40. */
    tail?: number;
    /** The budget of the text form; 0 lifts it. Default 2,000. */
    maxTokens?: number;
    /** False gives the plain sandwich: head, one marker, tail. */
    evidence?: boolean;
    /** Regexes for in-house tools, with the named groups file, line, type and message. */
    patterns?: readonly (string | RegExp)[];
    /** The command's exit code. Without it the log is judged on its text. */
    exitCode?: number;
    /**
     * An earlier log: its text, its bytes, a stream or a `storedLog`. If it passed, what it
     * printed too is demoted. If it failed, or was stored with failures of its own baseline not run, the report has
     * `progress`.
     */
    baseline?: LogInput | undefined;
    /** Without it, a baseline that was not stored with its exit code is judged on its text. */
    baselineExitCode?: number;
    /** Globs of JUnit XML files, relative to `cwd`. They are read beside the log, or alone if that is `''`. */
    testReports?: readonly string[];
    /** Values to redact, beside those of the secret-named variables in `env`. */
    redact?: readonly string[];
    /** Any label that `TextDecoder` knows. Default UTF-8. */
    encoding?: string;
    /** The command's folder, from which the checkout is found. Default: the current one. */
    cwd?: string;
    /** Default: `process.env`. */
    env?: Readonly<Record<string, string | undefined>>;
    /** Told, for each log, which lines were candidates and why each was shown or not, and the proof of each claim. */
    onExplain?: (explanation: string) => void;
    onWarning?: (message: string) => void;
}
