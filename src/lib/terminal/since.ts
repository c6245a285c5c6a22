import { DAY_MS, HOUR_MS } from '../text/duration.js';
import { UsageError } from './exit.js';

/** By the first letter of hour, day, week, month and year. */
const HOURS_PER_UNIT: Record<string, number> = { h: 1, d: 24, w: 168, m: 730.5, y: 8766 };
// A bare "m" could be minutes or months, so it is refused.
const AGE = /^(\d+)[ .]?(h|d|w|y|(?:hour|day|week|month|year)s?)(?:[ .]ago)?$/;
const ISO_DAY = /^\d{4}-\d\d-\d\d(?=$|[T ])/;

function parseAgeMs(text: string): number | undefined {
  const [, count, unit = ''] = AGE.exec(text.toLowerCase()) ?? [];
  const hours = HOURS_PER_UNIT[unit.charAt(0)];
  return hours === undefined ? undefined : Number(count) * hours * HOUR_MS;
}

function parseDate(text: string): number | undefined {
  const day = ISO_DAY.exec(text)?.[0];
  const time = Date.parse(text);
  if (day === undefined || Number.isNaN(time)) return undefined;
  // Date.parse rolls 31 February over into March.
  return new Date(day).toISOString().startsWith(day) ? time : undefined;
}

/** Git's own reader is not used because it takes anything that it does not understand for "now". */
function parseTimeFlag(flag: string, typed: string, now: number): number {
  const ageMs = parseAgeMs(typed.trim());
  if (ageMs !== undefined) return now - ageMs;
  const time = parseDate(typed.trim());
  if (time !== undefined) return time;
  throw new UsageError(
    `${flag} "${typed}" is not a time. Write it like "365 days ago", "90d" or "2025-01-31".`,
  );
}

/** Reads "365 days ago", "90d" or "2025-01-31" as milliseconds since the epoch. */
export function parseSince(typed: string, now: number): number {
  return parseTimeFlag('--since', typed, now);
}

/** The same, but a day with no time of day is included to its end. */
export function parseUntil(typed: string, now: number): number {
  const time = parseTimeFlag('--until', typed, now);
  const isWholeDay = ISO_DAY.exec(typed.trim())?.[0] === typed.trim();
  return isWholeDay ? time + DAY_MS - 1 : time;
}
