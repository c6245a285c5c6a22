export const shortSha = (sha: string): string => sha.slice(0, 7);

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "a", "a and b", "a, b and c". */
export function joinWords(items: readonly string[], conjunction = 'and'): string {
  const last = items.slice(-1).join('');
  return items.length < 2 ? last : `${items.slice(0, -1).join(', ')} ${conjunction} ${last}`;
}

/** At most `length` UTF-16 units, never ending inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export const errorMessage = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
