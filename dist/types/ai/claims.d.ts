export declare const SECTIONS: readonly ["symptoms", "likely_services", "timeline", "open_questions"];
export type Section = (typeof SECTIONS)[number];
export interface Claim {
    /** One line of plain text, written by the model. */
    text: string;
    /** The lines of the digest it rests on, counted from 1. Never empty. */
    lines: number[];
}
/** The claims of a reply that cite a line we sent, and how many it held in all. Throws on any other shape. */
export declare function readClaims(reply: string, wasSent: (line: number) => boolean): {
    claims: Record<Section, Claim[]>;
    offered: number;
};
