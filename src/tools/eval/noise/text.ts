// The noise report for the terminal.
import { escapeLog } from '../../../lib/text/escape.js';
import { plural } from '../../../lib/text/words.js';
import { ANSWERS } from '../hosted/answers.js';
import { formatPercent } from '../statistics.js';
import type { Noise, NoiseReport } from './summary.js';
import { describeRounds, describeScope, labelAnswer, listGaps } from './wording.js';

const MAX_BAR_CHARACTERS = 24;

interface Bar {
  label: string;
  count: number;
}

function renderBars(bars: readonly Bar[]): string[] {
  const total = bars.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return ['    none'];
  return bars.map(({ label, count }) => {
    const share = count / total;
    const figures = String(count).padStart(4) + formatPercent(share).padStart(7);
    const bar = '█'.repeat(Math.ceil(share * MAX_BAR_CHARACTERS));
    return `    ${label.padEnd(14)}${figures}  ${bar}`.trimEnd();
  });
}

function renderReviewer(noise: Noise): string[] {
  const answers = ANSWERS.map((kind) => ({ label: labelAnswer(kind), count: noise.answers[kind] }));
  const rounds: Bar[] = [];
  for (const [round, count] of Object.entries(noise.rounds.spread)) {
    rounds.push({ label: `round ${round}`, count });
  }
  rounds.push({ label: 'never', count: noise.rounds.never_passed });
  return [
    '',
    `${noise.reviewer}: ${plural(noise.findings, 'finding')} on ${plural(noise.reviewed, 'pull request')}`,
    '  Answers',
    ...renderBars(answers),
    '  Passed in',
    ...renderBars(rounds),
    `  ${describeRounds(noise)}`,
  ];
}

export function renderNoise(report: NoiseReport): string[] {
  const gaps = listGaps(report).map(escapeLog);
  return [describeScope(report), ...gaps, ...report.reviewers.flatMap(renderReviewer)];
}
