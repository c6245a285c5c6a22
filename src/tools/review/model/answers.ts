// The shape of every agent's answer.
import { z } from 'zod';
import { Claim, ClaimType, Confidence, Exposure, Grade, orNull } from '../finding.js';

const Flag = z.boolean().default(false);
const Text = z.string().trim().min(1);

export const Conventions = z.object({
  conventions: z.array(
    z.object({ path: z.string(), rule: z.string(), exceptions: orNull(z.string()) }),
  ),
  internal_service_quote: orNull(z.string()),
});

export const Summary = z.object({
  intent: z.string(),
  scope: z.string(),
  risk: z.enum(['low', 'medium', 'high']),
  risk_reason: z.string().default(''),
});

export const Scan = z.object({
  comments: z.array(z.object({ id: z.string(), key: z.string(), claim: orNull(Claim) })),
});

export const Findings = z.object({
  findings: z.array(Claim),
  unread_files: z.array(z.string()).default([]),
});

const Check = z.object({
  id: z.string(),
  claim_type: ClaimType,
  validation_reasoning: z.string(),
  validated: z.boolean(),
  adjusted_confidence: Confidence,
  duplicate_of: orNull(z.string()),
  tool_proof: orNull(z.string()),
  contradicted: Flag,
  exception_clause: orNull(z.string()),
  low_signal: Flag,
  exposure: orNull(Exposure),
  severity: orNull(Grade),
  fix: orNull(z.string()),
  contradicts_earlier_advice: Flag,
  new_proof: orNull(z.string()),
  follows_earlier_advice: Flag,
});
export type Check = z.infer<typeof Check>;
export const Checks = z.object({ checks: z.array(Check) });

const Recheck = z.object({
  id: z.string(),
  note: Text,
  status: z.enum(['not_fixed', 'partially_fixed', 'fixed', 'na']),
  severity: orNull(Grade),
  new_facts: orNull(z.string()),
});
export type Recheck = z.infer<typeof Recheck>;
export const Rechecks = z.object({ rechecks: z.array(Recheck) });

export const Judgement = z.object({
  reason: Text,
  judgement: z.enum(['upheld', 'disputed', 'withdrawn']),
});
export type Judgement = z.infer<typeof Judgement>;

export const Tooling = z.object({
  executes: z.array(z.string()),
  reaches_outside: z.array(z.string()),
});
export type Tooling = z.infer<typeof Tooling>;

export const Shortened = z.object({ texts: z.array(z.object({ id: z.string(), text: Text })) });

/** What is wrong with an answer that must have exactly one entry for each id, or null. */
export function unanswered(ids: readonly string[], answers: readonly { id: string }[]) {
  const wrong = ids.filter((id) => answers.filter((answer) => answer.id === id).length !== 1);
  return wrong.length > 0
    ? `there must be exactly one entry for each of ${wrong.join(', ')}`
    : null;
}

const converted = new Map<z.ZodType, Record<string, unknown>>();

/** The JSON Schema of an answer, in the subset that strict structured output accepts. */
export function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  const known = converted.get(schema);
  if (known) return known;
  const json = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      delete jsonSchema.default;
      delete jsonSchema.minLength;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  delete json.$schema;
  const plain = { ...json };
  converted.set(schema, plain);
  return plain;
}

/** Takes JSON that is bare or in one code fence. JSON somewhere inside prose may be a quotation. */
export function parseAnswer<T>(
  text: string,
  schema: z.ZodType<T>,
): { value: T } | { problem: string } {
  const answer = text.replace(/^\s*<think>.*?<\/think>/s, '').trim();
  let json: unknown;
  try {
    json = JSON.parse(/^```(?:json)?\s(.*)```$/is.exec(answer)?.[1] ?? answer);
  } catch {
    return { problem: answer ? 'it is prose or broken JSON' : 'it is empty' };
  }
  const result = schema.safeParse(json);
  if (result.success) return { value: result.data };
  const issues = result.error.issues.slice(0, 5);
  return {
    problem: issues
      .map(({ path, message }) => `${path.join('.') || 'answer'}: ${message}`)
      .join('; '),
  };
}
