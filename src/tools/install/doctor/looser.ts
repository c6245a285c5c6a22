// Which of a rule's settings let more through than the repository's own.
import type { Settings } from '../../../core/config/settings.js';
import { SEVERITIES } from '../../../core/reviewers/severity.js';

/** The strictest value first. */
const SCALES: Record<string, readonly unknown[]> = {
  'block-on': SEVERITIES,
  'author-may-clear': ['none', ...SEVERITIES, 'all'],
  'premerge-warnings': ['hold', 'list'],
  'skipped-files': ['hold', 'list'],
  'carry-over': [false, true],
  'approval-decides': [false, true],
  require: ['all', 'any'],
};

/** Each further entry lets more through. */
const ALLOWANCES = [
  'fallback',
  'exempt-authors',
  'exempt-paths',
  'ignore-bots',
  'harmless-sections',
  'overriders',
] as const;

const hasMore = (list: readonly string[], other: readonly string[]) =>
  list.some((entry) => !other.includes(entry));

export function listLooserSettings(rule: Settings, base: Settings): string[] {
  const looser: string[] = [];
  for (const [key, scale] of Object.entries(SCALES)) {
    const rank = (settings: Settings) => scale.indexOf(settings[key as keyof Settings]);
    if (rank(rule) > rank(base)) looser.push(key);
  }
  looser.push(...ALLOWANCES.filter((key) => hasMore(rule[key], base[key])));
  if ((rule['max-rounds'] ?? Infinity) < (base['max-rounds'] ?? Infinity))
    looser.push('max-rounds');

  // Other reviewers or other deciders are a further demand. Only fewer reviewers, or more deciders, loosen.
  const dropsReviewers = hasMore(base.reviewers, rule.reviewers);
  if (dropsReviewers && !hasMore(rule.reviewers, base.reviewers)) looser.push('reviewers');
  const keepsDeciders = rule.deciders.includes('writers') || !hasMore(base.deciders, rule.deciders);
  if (keepsDeciders && hasMore(rule.deciders, base.deciders)) looser.push('deciders');
  return looser;
}
