// Asks a person about each catch.
import type { Dialogue } from '../../../lib/terminal/dialogue.js';
import { escapeLog } from '../../../lib/text/escape.js';
import type { Paint } from '../../../lib/text/paint.js';
import { clip } from '../../../lib/text/words.js';
import { formatPlace } from '../files/cases.js';
import { readRulings, saveRulings } from '../files/rulings.js';
import { askForChoice } from '../questions.js';
import { describeFinding } from '../score/wording.js';
import { buildRuling, listUnjudged, type Catch } from './catches.js';

export interface JudgeWalk {
  casesFile: string;
  by: string;
  dialogue: Dialogue;
  paint: Paint;
}

const CHOICES = ['yes', 'no', 'skip', 'quit'] as const;
const QUESTION = 'Would this finding have led the author to the bug?';
const MAX_SHOWN_CHARACTERS = 2000;

/** It does not say whose finding it is, so that the name cannot sway the answer. */
function renderCatch(shown: Catch, left: number, paint: Paint): string {
  const { title, bug, finding } = shown;
  const toSafeText = (text: string): string => clip(escapeLog(text), MAX_SHOWN_CHARACTERS);
  return [
    paint('cyan', `\n── ${toSafeText(`${shown.case} ${title}`)} (${left} left) ──\n`),
    `${paint('bold', 'The bug:')}     ${toSafeText(`${formatPlace(bug)} ${bug.description}`)}`,
    `${paint('bold', 'The finding:')} ${toSafeText(describeFinding(finding))}`,
  ].join('\n');
}

/** Goes on until no catch is unjudged, or the person stops. Each answer is saved at once. */
export async function walkCatches(catches: readonly Catch[], walk: JudgeWalk): Promise<void> {
  const { casesFile, by, dialogue, paint } = walk;
  const skipped = new Set<string>();
  for (;;) {
    const unjudged = listUnjudged(catches, await readRulings(casesFile));
    const due = unjudged.filter(({ id }) => !skipped.has(id));
    const [next] = due;
    if (!next) return;

    dialogue.say(renderCatch(next, due.length, paint));
    const choice = await askForChoice(QUESTION, CHOICES, dialogue);
    if (choice === 'quit') return;
    if (choice === 'skip') {
      skipped.add(next.id);
    } else {
      const ruling = choice === 'yes' ? 'accepted' : 'rejected';
      await saveRulings(casesFile, [buildRuling(next, ruling, by)]);
    }
  }
}
