import { z } from 'zod';
import { parseJson } from '../../lib/text/json.js';
import { clip } from '../../lib/text/words.js';
import type { Criteria } from './criteria.js';

const REQUEST_DEADLINE = 8000;
export const THRESHOLD = 0.5;

const Answers = z.object({ answers: z.record(z.string(), z.unknown()) });
const Score = z.object({ noul: z.number().gte(0).lte(1) });
const Problem = z.object({ detail: z.unknown().optional(), error: z.unknown().optional() });

export interface Endpoint {
  url: string;
  key: string;
  signal?: AbortSignal | undefined;
}

/** One score from 0 to 1 for each label, or undefined where the answer has none. Throws if there is no answer. */
export async function scoreLabels(
  labels: readonly string[],
  criteria: Criteria,
  { url, key, signal }: Endpoint,
): Promise<(number | undefined)[]> {
  const question = (label: string) => ({
    type: 'noul',
    instructions: { question: criteria.question, label },
    criteria: { true: criteria.true, false: criteria.false },
  });
  const response = await fetch(url, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      model: criteria.model,
      state: { source: criteria.source },
      questions: Object.fromEntries(labels.map((label, index) => [`q${index}`, question(label)])),
    }),
    redirect: 'error',
    signal: AbortSignal.any([AbortSignal.timeout(REQUEST_DEADLINE), ...(signal ? [signal] : [])]),
  });
  const body = await response.text();
  if (!response.ok) {
    const problem = parseJson(body, Problem);
    throw new Error(
      `HTTP ${response.status} ${clip(JSON.stringify(problem?.detail ?? problem?.error ?? '').replaceAll(key, '***'), 200)}`,
    );
  }
  const answers = parseJson(body, Answers)?.answers;
  if (!answers) throw new Error('its answer was malformed');
  return labels.map((_, index) => Score.safeParse(answers[`q${index}`]).data?.noul);
}
