import { escapeMarkdown } from './escape.js';

export const countBytes = (text: string): number => new TextEncoder().encode(text).length;

export function toLink(text: string, url: string | undefined): string {
  if (!url || !/^https?:\/\/[^\s<>]+$/.test(url)) return escapeMarkdown(text);
  return `[${escapeMarkdown(text)}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

/** Keeps the items that fit in `room` bytes, in order, and says how many did not. */
export function fitItems<T>(
  room: number,
  items: readonly T[],
  render: (item: T) => string,
  weight: (item: T) => number = () => 1,
): string {
  const shown: string[] = [];
  let left = room;
  for (const item of items) {
    const text = render(item);
    left -= countBytes(text) + 1;
    if (left < 0) break;
    shown.push(text);
  }
  const omitted = items.slice(shown.length).reduce((sum, item) => sum + weight(item), 0);
  if (omitted)
    shown.push(`\n_${omitted} more left out for length. The JSON report lists everything._`);
  return shown.join('\n').trimEnd();
}
