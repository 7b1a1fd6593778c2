import type { Span } from './secret-shapes.js';
/** Follows PEM private keys from line to line, leaving what prefixes each row readable. */
export declare class PrivateKeyTracker {
    private linesLeft;
    private afterFullRow;
    get isInsideKey(): boolean;
    spansIn(line: string): Span[];
    private addRows;
}
