// What the terminal and the page both say about noise.
import { plural } from '../../../lib/text/words.js';
import type { AnswerKind } from '../hosted/answers.js';
import { formatPercent } from '../statistics.js';
import type { Noise, NoiseReport } from './summary.js';

export function labelAnswer(kind: AnswerKind): string {
  return kind.replace('_', ' ');
}

export function describeScope({ read, repository, block_on }: NoiseReport): string {
  return `${plural(read, 'recent pull request')} of ${repository}. A round passes when it raises no finding of ${block_on} or above.`;
}

/** What was not read, and so is not in the figures. */
export function listGaps({ read, unread, stopped, reviewers }: NoiseReport): string[] {
  const gaps: string[] = [];
  if (stopped !== null) gaps.push(`Stopped early: ${stopped}`);
  for (const { number, error } of unread) gaps.push(`#${number} could not be read: ${error}`);
  if (read > 0 && reviewers.length === 0) {
    gaps.push('No reviewer that Interlock knows has reviewed any of them.');
  }
  return gaps;
}

export function describeRounds({ rounds }: Noise): string {
  const { median, p90, max, still_open: stillOpen, unreadable } = rounds;
  const sentences = [
    `Passed in round 1: ${formatPercent(rounds.first_round_share)}.`,
    `Never passed: ${formatPercent(rounds.never_share)}.`,
  ];
  if (median !== null && p90 !== null && max !== null) {
    sentences.push(`Rounds to pass: median ${median}, 90th percentile ${p90}, most ${max}.`);
  }
  if (stillOpen + unreadable > 0) {
    sentences.push(`Left out: ${stillOpen} still open, ${unreadable} unreadable.`);
  }
  return sentences.join(' ');
}
