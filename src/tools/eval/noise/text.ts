import { escapeLog } from '../../../lib/text/escape.js';
import { plural } from '../../../lib/text/words.js';
import { ANSWERS, type AnswerKind } from '../hosted/answers.js';
import { percent, share } from '../score/statistics.js';
import type { Noise, NoiseReport } from './summary.js';

const BAR_WIDTH = 24;

export const answerLabel = (kind: AnswerKind): string => kind.replace('_', ' ');

export const leadOf = ({ read, repository, block_on: floor }: NoiseReport): string =>
  `${plural(read, 'recent pull request')} of ${repository}. A round passes when it raises no finding of ${floor} or above.`;

/** What was not read, and so is not in the figures. */
export const gapsIn = ({ read, unread, stopped, reviewers }: NoiseReport): string[] => [
  ...(stopped === null ? [] : [`Stopped early: ${stopped}`]),
  ...unread.map(({ number, error }) => `#${number} could not be read: ${error}`),
  ...(read > 0 && reviewers.length === 0
    ? ['No reviewer that Interlock knows has reviewed any of them.']
    : []),
];

export function roundsSentence({ rounds }: Noise): string {
  const { median, p90, max, still_open: open, unreadable } = rounds;
  return [
    `Passed in round 1: ${percent(rounds.first_round_share)}. Never passed: ${percent(rounds.never_share)}.`,
    max !== null &&
      `Rounds to pass: median ${median ?? max}, 90th percentile ${p90 ?? max}, most ${max}.`,
    open + unreadable > 0 && `Left out: ${open} still open, ${unreadable} unreadable.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function bars(rows: [label: string, count: number][]): string[] {
  const total = rows.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return ['    none'];
  return rows.map(([label, count]) => {
    const bar = '█'.repeat(Math.ceil((count / total) * BAR_WIDTH));
    return `    ${label.padEnd(14)}${String(count).padStart(4)}${percent(share(count, total)).padStart(7)}  ${bar}`.trimEnd();
  });
}

const reviewerText = (noise: Noise): string[] => [
  '',
  `${noise.reviewer}: ${plural(noise.findings, 'finding')} on ${plural(noise.reviewed, 'pull request')}`,
  '  Answers',
  ...bars(ANSWERS.map((kind) => [answerLabel(kind), noise.answers[kind]])),
  '  Passed in',
  ...bars([
    ...Object.entries(noise.rounds.spread).map(([round, count]): [string, number] => [
      `round ${round}`,
      count,
    ]),
    ['never', noise.rounds.never_passed],
  ]),
  `  ${roundsSentence(noise)}`,
];

export const noiseText = (report: NoiseReport): string =>
  [
    leadOf(report),
    ...gapsIn(report).map(escapeLog),
    ...report.reviewers.flatMap(reviewerText),
  ].join('\n');
