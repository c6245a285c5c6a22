// Asks a model for JSON of a shape, and reads what it sends.
import { z } from 'zod';

const MAX_NAMED_ISSUES = 5;

export type ParsedAnswer<T> = { value: T } | { problem: string };

const jsonSchemas = new Map<z.ZodType, Record<string, unknown>>();

/** The JSON Schema of an answer, in the subset that strict structured output accepts. */
export function toJsonSchema(schema: z.ZodType): Record<string, unknown> {
  const known = jsonSchemas.get(schema);
  if (known) return known;
  const converted = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      delete jsonSchema.default;
      delete jsonSchema.minLength;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  const plain = { ...converted };
  delete plain.$schema;
  jsonSchemas.set(schema, plain);
  return plain;
}

/** Takes JSON that is bare or in one code fence. JSON somewhere inside prose may be a quotation. */
export function parseAnswer<T>(text: string, schema: z.ZodType<T>): ParsedAnswer<T> {
  const answer = text.replace(/^\s*<think>.*?<\/think>/s, '').trim();
  if (!answer) return { problem: 'it is empty' };
  const fenced = /^```(?:json)?\s(.*)```$/is.exec(answer)?.[1];
  let json: unknown;
  try {
    json = JSON.parse(fenced ?? answer);
  } catch {
    return { problem: 'it is prose or broken JSON' };
  }
  const result = schema.safeParse(json);
  if (result.success) return { value: result.data };
  const issues = result.error.issues
    .slice(0, MAX_NAMED_ISSUES)
    .map(({ path, message }) => `${path.join('.') || 'answer'}: ${message}`);
  return { problem: issues.join('; ') };
}

/** What is wrong with an answer that must have exactly one entry for each question, or null. */
export function checkEachAnswered(
  questions: readonly { id: string }[],
  answers: readonly { id: string }[],
): string | null {
  const wrongIds = [];
  for (const { id } of questions) {
    if (answers.filter((answer) => answer.id === id).length !== 1) wrongIds.push(id);
  }
  if (wrongIds.length === 0) return null;
  return `there must be exactly one entry for each of ${wrongIds.join(', ')}`;
}
