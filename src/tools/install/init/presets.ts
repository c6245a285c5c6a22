// What each preset would have held among the latest pull requests, and the user's choice.
import { PRESET_NAMES } from '../../../core/config/presets.js';
import { isOpen } from '../../../core/gate/findings/finding.js';
import { lacksReview } from '../../../core/gate/verdict.js';
import type { SettingInputs } from '../../../core/config/settings.js';
import { countFindings } from '../../../core/report/result.js';
import type { Snapshot } from '../../../core/snapshot/schema.js';
import type { GitHub } from '../../../github/client.js';
import type { Dialogue } from '../../../lib/terminal/dialogue.js';
import { alignColumns, indent } from '../../../lib/text/paint.js';
import { plural } from '../../../lib/text/words.js';
import { Evaluator } from '../../../run/evaluator.js';

type Preset = (typeof PRESET_NAMES)[number];

export interface PresetTally {
  preset: Preset;
  judged: number;
  held: number;
  /** Those of the held whose last commit has no review, which no preset changes. */
  unreviewed: number;
  findings: number;
}

const MEANINGS: Record<Preset, string> = {
  strict: 'everything that the reviewer raises holds',
  balanced: 'nitpicks and warnings are listed, and do not hold',
};

/** Each pull request is judged as it stands today. A draft has no verdict, and is left out. */
export async function comparePresets(
  github: GitHub,
  snapshots: readonly Snapshot[],
  inputs: SettingInputs,
): Promise<PresetTally[]> {
  const completed = [...snapshots];
  const tallies: PresetTally[] = [];
  for (const preset of PRESET_NAMES) {
    const evaluator = new Evaluator(github, { ...inputs, preset, classifier: 'off' });
    const tally = { preset, judged: 0, held: 0, unreviewed: 0, findings: 0 };
    for (const [index, read] of completed.entries()) {
      const { snapshot, judgement } = await evaluator.evaluateSnapshot(read);
      // The next preset need not fetch the same facts.
      completed[index] = snapshot;
      if (judgement.verdict.word === 'ERROR') continue;
      tally.judged += 1;
      if (judgement.verdict.word !== 'CLEAN') tally.held += 1;
      if (lacksReview(judgement.verdict)) tally.unreviewed += 1;
      tally.findings += countFindings(judgement.findings.filter(isOpen));
    }
    tallies.push(tally);
  }
  return tallies;
}

export function renderComparison(tallies: readonly PresetTally[]): string[] {
  const [first] = tallies;
  if (!first || first.judged === 0) return [];
  const rows = tallies.map(({ preset, held, findings }) => [
    preset,
    `would have held ${held}, with ${plural(findings, 'finding')} to clear`,
  ]);
  const lines = [
    `Of the latest ${plural(first.judged, 'pull request')}:`,
    ...indent(alignColumns(rows)),
  ];
  if (first.unreviewed > 0)
    lines.push(`Of those held, ${first.unreviewed} had no review of the last commit.`);
  return lines;
}

/** Enter, or the end of the input, keeps `strict`. */
export async function askForPreset(dialogue: Dialogue): Promise<Preset> {
  for (const name of PRESET_NAMES) dialogue.say(`With ${name}, ${MEANINGS[name]}.`);
  for (;;) {
    const answer = (await dialogue.ask('Which preset, strict or balanced? [strict] ')) ?? '';
    const chosen = PRESET_NAMES.find((name) => name.startsWith(answer.trim().toLowerCase()));
    if (chosen) return chosen;
  }
}
