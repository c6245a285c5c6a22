// Checks the address, the key and the headers that a user gives for the model's server.
import { ReviewError } from '../terms/errors.js';

const MIN_SECRET_CHARACTERS = 6;
const HEADER_LINE = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*([\x20-\x7e]+)$/;

export function parseModelUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new ReviewError(
      'The model URL must be an http or https address, such as http://localhost:8080/v1.',
    );
  }
  if (url.username || url.password) {
    throw new ReviewError(
      'The model URL must not hold a password. Put the key in INTERLOCK_MODEL_KEY.',
    );
  }
  return url;
}

/** Each text holds a `Name: value` on every line. Names come back in lower case. */
export function parseModelHeaders(texts: readonly string[]): Record<string, string> {
  const lines = texts.flatMap((text) => text.split('\n')).map((line) => line.trim());
  const headers: Record<string, string> = {};
  for (const [index, line] of lines.filter(Boolean).entries()) {
    const [, name, value] = HEADER_LINE.exec(line) ?? [];
    // The line is not quoted, since it may be a key.
    if (!name || !value) {
      throw new ReviewError(
        `Model header ${index + 1} must be written as "Name: value", in ASCII.`,
      );
    }
    headers[name.toLowerCase()] = value;
  }
  return headers;
}

export function buildHeaders(
  key: string | undefined,
  extra: Record<string, string>,
): Record<string, string> {
  if (key && /[^\x20-\x7e]/.test(key)) {
    throw new ReviewError(
      'The model key holds a line break or another character that a header cannot.',
    );
  }
  const headers: Record<string, string> = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'interlock',
  };
  if (key) headers.authorization = `Bearer ${key}`;
  return { ...headers, ...extra };
}

/** Any header may carry a key, perhaps after a word such as `Bearer`. A short value is a placeholder. */
export function listSecrets(key: string | undefined, headers: Record<string, string>): string[] {
  const values = [key ?? '', ...Object.values(headers)];
  const lastWords = values.map((value) => value.split(' ').at(-1) ?? '');
  return lastWords.filter((word) => word.length >= MIN_SECRET_CHARACTERS);
}
