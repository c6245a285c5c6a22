export type Interval = [low: number, high: number];

const Z_95 = 1.959964;

/** The 95% Wilson score interval, which stays honest for few cases and for rates near 0 or 1. */
export function computeWilsonInterval(hits: number, total: number): Interval {
  if (total === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const centre = (hits + squared / 2) / (total + squared);
  const margin =
    (Z_95 * Math.sqrt((hits * (total - hits)) / total + squared / 4)) / (total + squared);
  // Rounding would leave these ends a hair off 0 and 1.
  const low = hits === 0 ? 0 : centre - margin;
  const high = hits === total ? 1 : centre + margin;
  return [low, high];
}

/** The exact two-sided McNemar test: how often chance alone splits the changed cases so unevenly. */
export function computeMcNemarP(gained: number, lost: number): number {
  const changed = gained + lost;
  // The binomial terms are kept as logarithms, since they underflow for many cases.
  let logTerm = -changed * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(gained, lost); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((changed - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

/** Null where there is nothing to take a share of: no cases is not a rate of zero. */
export function computeShare(part: number, total: number): number | null {
  return total === 0 ? null : part / total;
}

export function formatPercent(fraction: number | null): string {
  if (fraction === null) return 'not known';
  return `${Number((fraction * 100).toFixed(1))}%`;
}

export function formatInterval([low, high]: Interval): string {
  return `${formatPercent(low)} to ${formatPercent(high)}`;
}
