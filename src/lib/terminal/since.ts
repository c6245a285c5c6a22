import { UsageError } from './exit.js';

const HOURS = { hour: 1, day: 24, week: 168, month: 730.5, year: 8766 };
const RELATIVE = /^(\d+)[ .]?(h|d|w|y|(?:hour|day|week|month|year)s?)(?:[ .]ago)?$/;
const ISO_DAY = /^\d{4}-\d\d-\d\d(?=$|[T ])/;

/**
 * Reads "365 days ago", "90d" or "2025-01-31" as milliseconds since the epoch. Git's own reader is
 * not used because it takes anything that it does not understand for "now".
 */
export function parseSince(text: string, now: number): number {
  const [, count, unit = '?'] = RELATIVE.exec(text.trim().toLowerCase()) ?? [];
  const hours = Object.entries(HOURS).find(([name]) => name[0] === unit[0])?.[1];
  if (hours !== undefined) return now - Number(count) * hours * 3_600_000;
  const day = ISO_DAY.exec(text.trim())?.[0];
  const time = Date.parse(text.trim());
  // Date.parse rolls 31 February over into March.
  if (day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new UsageError(
    `--since "${text}" is not a time. Write it like "365 days ago", "90d" or "2025-01-31".`,
  );
}
