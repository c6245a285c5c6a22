export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

const UNITS: [name: RegExp, seconds: number][] = [
  [/^ms$/, 0.001],
  [/^(?:|s|secs?|seconds?)$/, 1],
  [/^(?:m|mins?|minutes?)$/, 60],
  [/^(?:h|hrs?|hours?)$/, 3600],
];
const MAX_DURATION_LENGTH = 40;

/** Reads seconds (`900`, `0.5`) or amounts with units (`15m`, `1m30s`), and gives seconds. */
export function parseDuration(typed: string): number | undefined {
  const text = typed.trim().toLowerCase();
  if (text.length > MAX_DURATION_LENGTH) return undefined;
  if (!/^(?:[\d.]+|(?:[\d.]+ ?[a-z]+ ?)+)$/.test(text)) return undefined;
  let seconds = 0;
  for (const [, amount, unitName = ''] of text.matchAll(/([\d.]+) ?([a-z]*)/g)) {
    const unit = UNITS.find(([name]) => name.test(unitName));
    if (!unit) return undefined;
    seconds += Number(amount) * unit[1];
  }
  return Number.isNaN(seconds) ? undefined : seconds;
}
