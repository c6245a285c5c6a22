import { z } from 'zod';

/** The value that `text` holds, if it is JSON of that shape. */
export function parseJson<T>(text: string | undefined, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text ?? '')).data;
  } catch {
    return undefined;
  }
}
