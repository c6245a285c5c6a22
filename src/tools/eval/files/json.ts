// Reading and writing eval's JSON and JSON Lines, with errors that say where the fault is.
import type { z } from 'zod';
import { UsageError } from '../../../lib/terminal/exit.js';
import { saveFile } from '../../../lib/terminal/files.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { describeFaults, isRecord } from '../../../lib/text/json.js';
import { clip, errorMessage } from '../../../lib/text/words.js';

/** The version of every file that `eval` writes. A record that names none has this one. */
export const EVAL_VERSION = 1;

const MAX_ERROR_CHARACTERS = 200;

export function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = clip(escapeLog(errorMessage(error)), MAX_ERROR_CHARACTERS);
    throw new UsageError(`${where} is not valid JSON: ${cause}`);
  }
}

/** Validates `value`. The error says where it stands and which field is wrong. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new UsageError(`${where}: ${describeFaults(parsed.error)}`);
}

export function checkVersion(value: unknown, where: string): void {
  if (!isRecord(value)) return;
  const version = value.version ?? EVAL_VERSION;
  if (version === EVAL_VERSION) return;
  if (typeof version === 'number' && version > EVAL_VERSION) {
    throw new UsageError(
      `${where} has version ${version}, and this Interlock reads version ${EVAL_VERSION}. Upgrade Interlock.`,
    );
  }
  throw new UsageError(
    `${where}: version must be the number ${EVAL_VERSION}, not ${JSON.stringify(version)}`,
  );
}

/** One record of a JSON Lines file. `text` lets a rewrite keep fields that people added. */
export interface Row<T> {
  value: T;
  text: string;
}

export function createRow<T extends object>(value: T): Row<T> {
  return { value, text: JSON.stringify({ ...value, version: EVAL_VERSION }) };
}

/** Reads JSON Lines in which every record has an id of its own. */
export function parseRows<T extends { id: string }>(
  text: string,
  file: string,
  parseRecord: (json: unknown, where: string) => T,
): Row<T>[] {
  const rows: Row<T>[] = [];
  const lineNumberById = new Map<string, number>();
  for (const [index, rawLine] of text.split(/\r\n|\r|\n/).entries()) {
    // trim() also takes the byte-order marks that joining two files leaves in the middle.
    const line = rawLine.trim();
    if (line === '') continue;
    const where = `${file} line ${index + 1}`;
    if (!line.startsWith('{') || line === '{') {
      throw new UsageError(`${where}: each line must be one JSON object, whole (JSON Lines)`);
    }
    const json = parseJson(line, where);
    checkVersion(json, where);
    const value = parseRecord(json, where);
    const earlier = lineNumberById.get(value.id);
    if (earlier) throw new UsageError(`${where}: the id ${value.id} is also on line ${earlier}`);
    lineNumberById.set(value.id, index + 1);
    rows.push({ value, text: line });
  }
  return rows;
}

export function writeRows(path: string, rows: readonly Row<unknown>[]): Promise<void> {
  return saveFile(path, rows.map((row) => `${row.text}\n`).join(''));
}
