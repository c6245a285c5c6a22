// Finds patterns in how comments were received. A review changes only once a person accepts the advice.
import { digest } from '../../../lib/text/digest.js';
import { measureSimilarity } from '../../../lib/text/similarity.js';
import { extractGist } from '../rules/duplicates.js';
import { countSignals, type RatedComment, type Signal } from './signals.js';

// Looser than deduplication, since these were worded for different pull requests.
const SAME_PATTERN_SIMILARITY = 0.6;
const ID_CHARACTERS = 6;
const OBJECTIONS: Signal[] = ['false-positive', 'wrong-severity', 'wrong-scope'];

interface Threshold {
  comments: number;
  pulls: number;
}

const TO_REPORT: Threshold = { comments: 2, pulls: 2 };
const TO_SUPPRESS_HIDDEN: Threshold = { comments: 3, pulls: 3 };
const TO_SUPPRESS_IGNORED: Threshold = { comments: 10, pulls: 5 };
const TO_LOWER_SEVERITY: Threshold = { comments: 5, pulls: 1 };
const TO_PROPOSE_RULE: Threshold = { comments: 3, pulls: 2 };

export type Advice = 'suppress' | 'lower-severity' | 'propose-rule';

/** Comments that make the same point. */
export interface Cluster {
  /** It is made from the oldest comment, and so stays the same as others join. */
  id: string;
  category: string;
  example: string;
  instances: number;
  pulls: number[];
  signals: Record<string, number>;
  impact: number;
  advice: Advice | null;
  urls: string[];
}

/** The first is the one that the others resemble. */
type Members = [RatedComment, ...RatedComment[]];

function listPulls(comments: readonly RatedComment[]): number[] {
  const pulls = new Set(comments.map(({ pr }) => pr));
  return [...pulls].sort((a, b) => a - b);
}

function meetsThreshold(comments: readonly RatedComment[], threshold: Threshold): boolean {
  return comments.length >= threshold.comments && listPulls(comments).length >= threshold.pulls;
}

function filterBySignal(members: Members, wanted: readonly Signal[]): RatedComment[] {
  return members.filter(({ signals }) => signals.some((signal) => wanted.includes(signal)));
}

function filterHidden(members: Members): RatedComment[] {
  return members.filter(({ isMinimized }) => isMinimized);
}

function measureImpact(members: Members, reviewedPulls: number): number {
  const share = (some: readonly RatedComment[]) => some.length / members.length;
  const impact =
    0.3 * share(filterBySignal(members, OBJECTIONS)) +
    0.25 * share(filterBySignal(members, ['ignored', 'junk'])) +
    0.25 * share(filterHidden(members)) +
    0.1 * (listPulls(members).length / reviewedPulls) -
    0.1 * share(filterBySignal(members, ['well-received']));
  return Math.round(impact * 1000) / 1000;
}

function chooseAdvice(members: Members): Advice | null {
  const ignored = filterBySignal(members, ['ignored']);
  if (meetsThreshold(filterHidden(members), TO_SUPPRESS_HIDDEN)) return 'suppress';
  // Being ignored never suppresses a security rule.
  if (members[0].category !== 'SEC' && meetsThreshold(ignored, TO_SUPPRESS_IGNORED)) {
    return 'suppress';
  }
  if (meetsThreshold(ignored, TO_LOWER_SEVERITY)) return 'lower-severity';
  const welcome = filterBySignal(members, ['well-received']);
  return meetsThreshold(welcome, TO_PROPOSE_RULE) ? 'propose-rule' : null;
}

function describeCluster(members: Members, reviewedPulls: number): Cluster {
  const oldest = members.reduce((a, b) => (b.pr < a.pr ? b : a));
  return {
    id: digest([oldest.category, extractGist(oldest.description)], ID_CHARACTERS),
    category: members[0].category,
    example: members[0].description,
    instances: members.length,
    pulls: listPulls(members),
    signals: countSignals(members),
    impact: measureImpact(members, reviewedPulls),
    advice: chooseAdvice(members),
    urls: members.map(({ url }) => url),
  };
}

function isSamePattern(a: RatedComment, b: RatedComment): boolean {
  if (a.category !== b.category) return false;
  const similarity = measureSimilarity(extractGist(a.description), extractGist(b.description));
  return similarity >= SAME_PATTERN_SIMILARITY;
}

/** Patterns that drew a signal at least twice, on at least two pull requests. The costliest is first. */
export function findClusters(comments: readonly RatedComment[], reviewedPulls: number): Cluster[] {
  const groups: Members[] = [];
  for (const comment of comments) {
    const group = groups.find(([first]) => isSamePattern(first, comment));
    if (group) {
      group.push(comment);
    } else {
      groups.push([comment]);
    }
  }

  const clusters = [];
  for (const members of groups) {
    const noticed = members.filter(({ signals, isMinimized }) => signals.length > 0 || isMinimized);
    if (meetsThreshold(noticed, TO_REPORT)) clusters.push(describeCluster(members, reviewedPulls));
  }
  return clusters.sort((a, b) => b.impact - a.impact);
}
