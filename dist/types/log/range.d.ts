/** Lines of the full log, numbered from 1; both ends are included. */
export interface LineRange {
    from: number;
    to: number;
}
