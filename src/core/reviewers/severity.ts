/** From the mildest to the worst. */
export const SEVERITIES = ['nit', 'low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

const NAMES: Record<Severity, readonly string[]> = {
  critical: ['critical', 'p0'],
  high: ['high', 'major', 'important', 'p1'],
  medium: ['medium', 'minor', 'moderate', 'p2'],
  low: ['low', 'p3'],
  nit: ['nit', 'nitpick', 'trivial', 'p4'],
};

/** The level that a vendor's word names, or null for a word that names none. */
export function parseSeverity(word: string | undefined): Severity | null {
  const name = word?.trim().toLowerCase() ?? '';
  return SEVERITIES.find((level) => NAMES[level].includes(name)) ?? null;
}

export const rankSeverity = (severity: Severity): number => SEVERITIES.indexOf(severity);

export const isAtLeast = (severity: Severity, floor: Severity): boolean =>
  rankSeverity(severity) >= rankSeverity(floor);

/** The worst of the levels that are known. */
export function worstSeverity(severities: readonly (Severity | null)[]): Severity | null {
  return SEVERITIES.findLast((level) => severities.includes(level)) ?? null;
}
