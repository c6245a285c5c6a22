import { z } from 'zod';

const MAX_LISTED_FAULTS = 3;

/** The value that `text` holds, if it is JSON of that shape. */
export function parseJson<T>(text: string | undefined, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text ?? '')).data;
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The first few things that are wrong with a value, each after the name of its field. */
export function describeFaults(error: z.ZodError): string {
  return error.issues
    .slice(0, MAX_LISTED_FAULTS)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
