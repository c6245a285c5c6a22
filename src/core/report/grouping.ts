// One defect, shown once. Grouping changes what is shown, never what holds.
import { groupBy } from '../../lib/text/collections.js';
import { measureSimilarity, normalizeWords } from '../../lib/text/similarity.js';
import { type Severity, worstSeverity } from '../reviewers/severity.js';

const NEARBY_LINES = 5;
const SIMILAR = 0.6;
const MAX_FILES_SHOWN_APART = 3;
// Bounds the comparisons where thousands of findings sit on one line.
const MAX_NEIGHBOURS = 20;

export interface Groupable {
  title: string;
  path: string | null;
  lines: readonly [number, number] | null;
  severity: Severity | null;
  quote?: string;
}

export interface FindingGroup<T> {
  /** The most severe first. */
  members: [T, ...T[]];
  severity: Severity | null;
  paths: string[];
}

const listGroups = <T>(items: readonly T[], toKey: (item: T) => string): T[][] => [
  ...groupBy(items, toKey).values(),
];

/** What has no place often has a stock title, and a group shows only its lead's text. */
const textKey = ({ title, path, quote }: Groupable): string =>
  JSON.stringify([normalizeWords(title) || title, path === null && quote]);

/** `later` starts no earlier than `lead`. */
function areAlike(lead: Groupable, later: Groupable): boolean {
  if (!lead.lines || !later.lines) return false;
  return (
    later.lines[0] - lead.lines[1] <= NEARBY_LINES &&
    measureSimilarity(lead.title, later.title) >= SIMILAR
  );
}

function groupsInFile<T extends Groupable>(findings: readonly T[]): T[][] {
  const groups: T[][] = [];
  for (const same of listGroups(
    findings.toSorted((a, b) => (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0)),
    textKey,
  )) {
    const near = groups
      .slice(-MAX_NEIGHBOURS)
      .find(([lead]) => lead && same.some((finding) => areAlike(lead, finding)));
    if (near) near.push(...same);
    else groups.push(same);
  }
  return groups;
}

/** Groups come in the order of their first member in `findings`. */
export function groupFindings<T extends Groupable>(findings: readonly T[]): FindingGroup<T>[] {
  const pathsOf = (members: readonly T[]) => [
    ...new Set(members.flatMap(({ path }) => path ?? [])),
  ];
  const byText = listGroups(findings, textKey);
  const isWidespread = (same: readonly T[]) => pathsOf(same).length > MAX_FILES_SHOWN_APART;
  const local = listGroups(
    byText.filter((same) => !isWidespread(same)).flat(),
    ({ path }) => path ?? '',
  ).flatMap(groupsInFile);
  const position = new Map(findings.map((finding, index) => [finding, index]));
  const byPosition = (a: T, b: T) => (position.get(a) ?? 0) - (position.get(b) ?? 0);
  return [...byText.filter(isWidespread), ...local]
    .flatMap((unordered): FindingGroup<T>[] => {
      const members = unordered.toSorted(byPosition);
      const severity = worstSeverity(members.map((member) => member.severity));
      const lead = members.find((member) => member.severity === severity);
      return lead
        ? [
            {
              members: [lead, ...members.filter((member) => member !== lead)],
              severity,
              paths: pathsOf(members),
            },
          ]
        : [];
    })
    .sort((a, b) => byPosition(a.members[0], b.members[0]));
}
