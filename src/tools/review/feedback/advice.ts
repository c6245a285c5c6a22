// Advice only: nothing here changes how a review runs.
import { measureSimilarity } from '../../../lib/text/similarity.js';
import { gist } from '../rules/duplicates.js';
import type { Instance, Signal } from './signals.js';

// Looser than deduplication, since these were worded for different pull requests.
const SAME_PATTERN = 0.6;
const NEGATIVE: readonly Signal[] = ['false-positive', 'wrong-severity', 'wrong-scope'];

export interface Cluster {
  category: string;
  example: string;
  instances: number;
  pulls: number[];
  signals: Record<string, number>;
  impact: number;
  advice: 'suppress' | 'lower-severity' | 'propose-rule' | null;
  urls: string[];
}

const pullsOf = (instances: readonly Instance[]): number[] => [
  ...new Set(instances.map(({ pr }) => pr)),
];

const reaches = (instances: readonly Instance[], count: number, pulls: number): boolean =>
  instances.length >= count && pullsOf(instances).length >= pulls;

export function tally(instances: readonly Instance[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const signal of instances.flatMap(({ signals }) => signals))
    counts[signal] = (counts[signal] ?? 0) + 1;
  return counts;
}

function clusterOf(members: readonly [Instance, ...Instance[]], reviewed: number): Cluster {
  const [{ category, description }] = members;
  const having = (...wanted: readonly Signal[]) =>
    members.filter(({ signals }) => signals.some((signal) => wanted.includes(signal)));
  const share = (some: readonly Instance[]) => some.length / members.length;
  const minimized = members.filter(({ isMinimized }) => isMinimized);
  const [ignored, welcome] = [having('ignored'), having('well-received')];
  const impact =
    0.3 * share(having(...NEGATIVE)) +
    0.25 * share(having('ignored', 'junk')) +
    0.25 * share(minimized) +
    0.1 * (pullsOf(members).length / reviewed) -
    0.1 * share(welcome);

  const advise = (): Cluster['advice'] => {
    // Being ignored never suppresses a security rule.
    if (reaches(minimized, 3, 3) || (category !== 'SEC' && reaches(ignored, 10, 5)))
      return 'suppress';
    if (ignored.length >= 5) return 'lower-severity';
    return reaches(welcome, 3, 2) ? 'propose-rule' : null;
  };
  return {
    category,
    example: description,
    instances: members.length,
    pulls: pullsOf(members).sort((a, b) => a - b),
    signals: tally(members),
    impact: Math.round(impact * 1000) / 1000,
    advice: advise(),
    urls: members.map(({ url }) => url),
  };
}

/** Patterns that drew a signal at least twice, on at least two pull requests. The costliest is first. */
export function clustersOf(instances: readonly Instance[], reviewed: number): Cluster[] {
  const groups: [Instance, ...Instance[]][] = [];
  for (const instance of instances) {
    const group = groups.find(
      ([lead]) =>
        lead.category === instance.category &&
        measureSimilarity(gist(lead.description), gist(instance.description)) >= SAME_PATTERN,
    );
    if (group) group.push(instance);
    else groups.push([instance]);
  }
  return groups
    .filter((members) =>
      reaches(
        members.filter(({ signals, isMinimized }) => signals.length > 0 || isMinimized),
        2,
        2,
      ),
    )
    .map((members) => clusterOf(members, reviewed))
    .sort((a, b) => b.impact - a.impact);
}
