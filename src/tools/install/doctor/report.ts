import { escapeLog } from '../../../lib/text/escape.js';
import type { Paint, Style } from '../../../lib/text/paint.js';
import type { Checkup } from './checkup.js';
import type { Examination } from './diagnose.js';

export const DOCTOR_VERSION = 1;
const GAP = '  ';

export const LABELS: Record<Checkup['state'], { style: Style; text: string }> = {
  fine: { style: 'green', text: '✓ fine' },
  wrong: { style: 'red', text: '✗ wrong' },
  warning: { style: 'yellow', text: '! warning' },
  unchecked: { style: 'yellow', text: '? could not be checked' },
};

export function buildDoctorJson(
  { owner, repo }: { owner: string; repo: string },
  { stage, checks }: Examination,
) {
  return { version: DOCTOR_VERSION, repository: `${owner}/${repo}`, stage, checks };
}

export function renderCheckups(checkups: readonly Checkup[], paint: Paint): string[] {
  const labelWidth = Math.max(...checkups.map(({ state }) => LABELS[state].text.length));
  const nameWidth = Math.max(...checkups.map(({ check }) => check.length));
  const margin = ' '.repeat(labelWidth + nameWidth + 2 * GAP.length);

  const lines: string[] = [];
  for (const checkup of checkups) {
    const { style, text } = LABELS[checkup.state];
    const label = paint(style, text.padEnd(labelWidth));
    lines.push([label, checkup.check.padEnd(nameWidth), escapeLog(checkup.detail)].join(GAP));
    if ('fix' in checkup) {
      lines.push(`${margin}${paint('bold', 'Fix:')} ${escapeLog(checkup.fix)}`);
    }
  }
  return lines;
}
