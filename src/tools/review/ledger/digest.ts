// These digests are stored in ledgers and in posted reviews, so the way they are made cannot change.
import { createHash } from 'node:crypto';

function sortKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The first 16 hex digits of the SHA-256 of key-sorted JSON. */
export function digestValue(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('hex').slice(0, 16);
}

/** GitHub trims a body and may change its line ends, and neither is an edit. */
export function digestBody(body: string): string {
  return digestValue(body.replaceAll('\r\n', '\n').trim());
}
