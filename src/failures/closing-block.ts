/** These two lines enclose the FAIL lines that close the log of a logwich step. */
export const CLOSING_BLOCK_START = '--- logwich: FAIL lines (v1) ---'
export const CLOSING_BLOCK_END = '--- logwich: end ---'
