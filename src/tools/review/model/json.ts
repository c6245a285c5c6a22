// Asks a model for JSON of a shape, and reads what it sends.
import { z } from 'zod';
import { parseJson } from '../../../lib/text/json.js';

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
      // Some servers refuse these. The prompts state the bounds, and the answer is checked against them.
      delete jsonSchema.minimum;
      delete jsonSchema.maximum;
    },
  });
  const plain = { ...converted };
  delete plain.$schema;
  jsonSchemas.set(schema, plain);
  return plain;
}

function readFence(text: string, opening: number): string {
  if (opening < 0) return '';
  return text.slice(opening, text.lastIndexOf('```')).replace(/^```(json)?/i, '');
}

/**
 * Takes JSON that is bare or in a code fence, after any thinking aloud. JSON in the middle of a
 * sentence may be a quotation.
 */
export function extractJson(text: string): ParsedAnswer<unknown> {
  // Some templates write the opening tag themselves, so the model sends only the closing one.
  const answer = text.replace(/^.*?<\/think>/s, '');
  if (!answer.trim()) return { problem: 'it is empty' };
  const readings = [
    // The tag may be part of a string in the answer.
    text,
    answer,
    readFence(answer, answer.indexOf('```')),
    readFence(answer, answer.lastIndexOf('```json')),
  ];
  for (const reading of readings) {
    const value = parseJson(reading, z.unknown());
    if (value !== undefined) return { value };
  }
  return { problem: 'it is prose or broken JSON' };
}

export function validateJson<T>(json: unknown, schema: z.ZodType<T>): ParsedAnswer<T> {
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
