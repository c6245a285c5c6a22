// What a model server's error means. Servers agree on little more than the status.
import { z } from 'zod';

const TOO_LONG =
  /context.?(length|size|window|limit)|(prompt|input|request) (is )?too (long|large)|too many (input )?tokens|input token count|maximum (model|prompt) length|reduce the length/i;
const NAMES_FORMAT = /response.?format|output.?format|json.?(schema|mode)|grammar|structured/i;
const NAMES_TOOLS = /\btools?\b|tool.?(choice|call|use)|function.?call/i;
const LACKS_FEATURE = /support|--jinja/i;
const OUT_OF_CREDIT = /insufficient.quota/i;

/** An answer with an error status. */
export class ServerError extends Error {
  readonly status: number;
  readonly retryAfter: string | null;
  /** The server's own name for the error, where it gives one. */
  readonly code: string;

  constructor(status: number, body: unknown, retryAfter: string | null) {
    const { message, code } = readErrorBody(body);
    super(`${status} ${message}`);
    this.status = status;
    this.retryAfter = retryAfter;
    this.code = code;
  }
}

const Described = z.object({ message: z.string(), code: z.string().catch('') });
const Wrapped = z.object({ error: z.union([z.string(), z.looseObject({})]) });

/** The error may be the body, stand under `error`, or, from Gemini, be the first of an array. */
function readErrorBody(body: unknown): z.infer<typeof Described> {
  const first: unknown = Array.isArray(body) ? body[0] : body;
  const error = Wrapped.safeParse(first).data?.error ?? first ?? '(no message)';
  if (typeof error === 'string') return { message: error, code: '' };
  return Described.safeParse(error).data ?? { message: JSON.stringify(error), code: '' };
}

export type Complaint =
  'too-long' | 'reasoning-with-tools' | 'output-limit-name' | 'format' | 'tools';

/** What the server objects to, likeliest first. An error can name several things. */
export function listComplaints({ status, message, code }: ServerError): Complaint[] {
  // A limit on tokens per minute is worded much like one on the prompt.
  if (status === 429) return [];
  // It stands alone, because such an error may list "tool input" among what was too long.
  if (status === 413 || TOO_LONG.test(`${code} ${message}`)) return ['too-long'];
  const isRefusal = status === 400 || status === 422 || LACKS_FEATURE.test(message);
  if (!isRefusal) return [];

  const complaints: Complaint[] = [];
  const namesTools = NAMES_TOOLS.test(message);
  if (namesTools && /reasoning.?effort/i.test(message)) complaints.push('reasoning-with-tools');
  if (message.includes('max_completion_tokens')) complaints.push('output-limit-name');
  if (NAMES_FORMAT.test(message)) complaints.push('format');
  if (namesTools) complaints.push('tools');
  return complaints;
}

/** Waiting helps with a 429, unless the account has no credit. */
export function isRateLimit({ status, code }: ServerError): boolean {
  return status === 429 && !OUT_OF_CREDIT.test(code);
}
