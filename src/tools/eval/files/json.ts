import type { z } from 'zod';
import { UsageError } from '../../../lib/terminal/exit.js';
import { saveFile } from '../../../lib/terminal/files.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { clip, errorMessage } from '../../../lib/text/words.js';

/** The version of every file that `eval` writes. A record that names none has this one. */
export const EVAL_VERSION = 1;

export function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(
      `${where} is not valid JSON: ${clip(escapeLog(errorMessage(error)), 200)}`,
    );
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Validates `value`. The error says where it stands and which field is wrong. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new UsageError(`${where}: ${faults.join('; ')}`);
}

export function checkVersion(value: unknown, where: string): void {
  const version = (isRecord(value) ? value.version : null) ?? EVAL_VERSION;
  if (version === EVAL_VERSION) return;
  throw new UsageError(
    typeof version === 'number' && version > EVAL_VERSION
      ? `${where} has version ${version}, and this Interlock reads version ${EVAL_VERSION}. Upgrade Interlock.`
      : `${where}: version must be the number ${EVAL_VERSION}, not ${JSON.stringify(version)}`,
  );
}

/** One record of a JSON Lines file. `text` lets a rewrite keep fields that people added. */
export interface Row<T> {
  value: T;
  text: string;
}

export const rowOf = <T extends object>(value: T): Row<T> => ({
  value,
  text: JSON.stringify({ ...value, version: EVAL_VERSION }),
});

/** Reads JSON Lines in which every record has an id of its own. */
export function parseRows<T extends { id: string }>(
  text: string,
  file: string,
  read: (value: unknown, where: string) => T,
): Row<T>[] {
  const firstLine = new Map<string, number>();
  return text.split(/\r\n|\r|\n/).flatMap((raw, index) => {
    // trim() also takes the byte-order marks that joining two files leaves in the middle.
    const line = raw.trim();
    if (line === '') return [];
    const where = `${file} line ${index + 1}`;
    if (!line.startsWith('{') || line === '{') {
      throw new UsageError(`${where}: each line must be one JSON object, whole (JSON Lines)`);
    }
    const json = parseJson(line, where);
    checkVersion(json, where);
    const value = read(json, where);
    const earlier = firstLine.get(value.id);
    if (earlier) throw new UsageError(`${where}: the id ${value.id} is also on line ${earlier}`);
    firstLine.set(value.id, index + 1);
    return [{ value, text: line }];
  });
}

export const writeRows = (path: string, rows: readonly Row<unknown>[]): Promise<void> =>
  saveFile(path, rows.map((row) => `${row.text}\n`).join(''));
