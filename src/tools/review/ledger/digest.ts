import { createHash } from 'node:crypto';

const sortKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The first 16 hex digits of the SHA-256 of key-sorted JSON. */
export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('hex').slice(0, 16);

/** GitHub trims a body and may change its line ends, and neither is an edit. */
export const bodyDigest = (body: string): string => digestOf(body.replaceAll('\r\n', '\n').trim());
