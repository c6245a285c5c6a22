import { z } from 'zod/mini';
import type { Schema } from './validation.js';

/** The value that `text` holds, if it is JSON of that shape. */
export function jsonIn<T>(text: string | undefined, schema: Schema<T>): T | undefined {
  try {
    return z.safeParse(schema, JSON.parse(text ?? '')).data;
  } catch {
    return undefined;
  }
}
