export interface ModelOptions {
    /** An OpenAI-compatible base URL such as `https://api.openai.com/v1`, or its `/chat/completions`. */
    url: string;
    /** The model's name at that endpoint. */
    model: string;
    /** Sent as a bearer token. Local servers need none. */
    apiKey?: string;
    /** For the whole exchange. Default: 20,000. */
    timeoutMs?: number;
    /** What the model may spend on thought and answer together. Default: 800. */
    replyTokens?: number;
    /** Aborting ends the request, which gives a warning and no summary. */
    signal?: AbortSignal;
}
export declare const SUMMARY_TOKENS = 800;
export declare function completionsUrl(base: string): URL;
/** The model's answer. Throws an Error that says in a few words what went wrong. */
export declare function askModel(system: string, user: string, options: ModelOptions): Promise<string>;
