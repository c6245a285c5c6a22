import { escapeMarkdown, toCodeSpan } from '../../../core/report/escape.js';
import { HEADINGS, writeLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import { clip, plural, shortSha } from '../../../lib/text/words.js';
import type { Loss, Skipped } from '../coverage.js';
import type { HardwareRow } from '../evidence/hardware.js';
import type { Entry, Tracked } from '../ledger/schema.js';
import type { Verdict } from '../rules/verdict.js';
import { otherPlaces, placeCode, prose } from './comment.js';

const LONGEST_LIST = 40;

export interface BodyParts {
  head: string;
  mode: Entry['mode'];
  verdict: Verdict;
  lost: readonly Loss[];
  skipped: readonly Skipped[];
  rows: readonly HardwareRow[];
  /** Findings that have no thread to stand in. */
  listed: readonly Tracked[];
  standing: readonly Tracked[];
  disputed: readonly Tracked[];
  cut: number;
}

const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`### ${heading}\n\n${lines.join('\n')}`] : [];

const atMost = (lines: readonly string[]): string[] =>
  lines.length > LONGEST_LIST
    ? [
        ...lines.slice(0, LONGEST_LIST),
        `- and ${lines.length - LONGEST_LIST} more, which the run's report names`,
      ]
    : [...lines];

const pathCode = (path: string): string => toCodeSpan(clip(path, 200));

function listedFinding(finding: Tracked): string {
  const { description, fix, alsoAffects, raisedIn } = finding;
  const details = raisedIn
    ? [`Confirmed: [the comment already there](${raisedIn})`]
    : [`Problem: ${prose(description)}`, ...(fix ? [`Fix: ${prose(fix)}`] : [])];
  if (alsoAffects.length > 0) details.push(`Also at ${otherPlaces(alsoAffects)}.`);
  return [`- ${writeLabel(finding)} ${placeCode(finding)}`, ...details].join('\n  ');
}

const mention = (finding: Tracked): string =>
  `- ${finding.id}, ${finding.severity}, at ${placeCode(finding)}${finding.recheck === 'partially_fixed' ? ': partly fixed' : ''}`;

/** The review's visible text. It names no event, because a person may choose another. */
export function reviewBody(parts: BodyParts): string {
  const { verdict, lost, cut } = parts;
  const extent = parts.mode === 'incremental' ? 'the changes up to' : 'the pull request at';
  const result =
    lost.length > 0
      ? '**Coverage was lost, so this is not a clean result.**'
      : `Result: ${verdict.class}.`;
  const losses = lost.flatMap(({ what, why, files }) => [
    `- ${clip(escapeMarkdown(`${what} ${why}`), 290)}`,
    ...files.filter((file) => file !== what).map((file) => `  - ${pathCode(file)}`),
  ]);
  return [
    `## ${HEADINGS.title}`,
    `Reviewed ${extent} ${shortSha(parts.head)}. ${result}`,
    verdict.reasons.map((reason) => `- ${clip(escapeMarkdown(reason), 290)}`).join('\n'),
    ...(cut > 0 ? [`${plural(cut, 'lesser finding')} did not fit the budget of comments.`] : []),
    ...section(HEADINGS.lost, atMost(losses)),
    ...section(HEADINGS.listed, parts.listed.map(listedFinding)),
    ...section(HEADINGS.standing, atMost(parts.standing.map(mention))),
    ...section(HEADINGS.disputed, atMost(parts.disputed.map(mention))),
    ...section(
      HEADINGS.hardware,
      atMost(
        parts.rows.map(
          ({ board, verdict, regression }) =>
            `- ${pathCode(board)}: ${verdict}, regression ${regression}`,
        ),
      ),
    ),
    ...section(
      HEADINGS.skipped,
      atMost(parts.skipped.map(({ path, why }) => `- ${pathCode(path)}: ${why}`)),
    ),
  ].join('\n\n');
}

export const answersBody = (head: string): string =>
  `## ${HEADINGS.title}\n\nAnswers to the replies on earlier findings, as of ${shortSha(head)}.`;
