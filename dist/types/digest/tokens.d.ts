export declare function estimateTokens(text: string): number;
/** The cost of one line with its line feed, in hundredths of a token. Costs add up exactly. */
export declare function lineCost(line: string): number;
