// What zod/mini lacks. The gate uses it since the full zod would add a tenth to a clean run.
import { z } from 'zod/mini';
import english from 'zod/v4/locales/en.js';

/** A schema of either zod. */
export type Schema<T = unknown> = z.core.$ZodType<T>;

/** The full zod's `schema.transform(change)`. */
export const mapped = <From extends z.ZodMiniType, T>(
  schema: From,
  change: (value: z.output<From>, context: z.core.ParsePayload) => T,
) => z.pipe(schema, z.transform(change));

const { localeError } = english();

/** `safeParse` with messages fit to show. By itself, zod/mini only ever says "Invalid input". */
export const examine = <From extends Schema>(schema: From, value: unknown) =>
  z.safeParse(schema, value, { error: localeError });
