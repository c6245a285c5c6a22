import { choosePaint } from '../../lib/terminal/colour.js';
import { runDialogue } from '../../lib/terminal/dialogue.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { plural } from '../../lib/text/words.js';
import { findConfirmer } from '../../tools/eval/confirm/accept.js';
import { EVAL_VERSION } from '../../tools/eval/files/json.js';
import { nameRulingsFile, readRulings, saveRulings } from '../../tools/eval/files/rulings.js';
import {
  buildRuling,
  findCatches,
  listCatches,
  listUnjudged,
  type Catch,
} from '../../tools/eval/judge/catches.js';
import { walkCatches } from '../../tools/eval/judge/walk.js';
import type { ScoreRequest } from '../../tools/eval/score/scorecard.js';
import { printJson, printLines } from '../shared/output.js';

export interface JudgeOptions extends ScoreRequest {
  by?: string;
  list?: boolean;
  accept?: string[];
  reject?: string[];
}

async function judgeByFlags(catches: readonly Catch[], options: JudgeOptions): Promise<void> {
  const accepted = findCatches(catches, options.accept ?? []);
  const rejected = findCatches(catches, options.reject ?? []);
  const inBoth = accepted.find(({ id }) => rejected.some((other) => other.id === id));
  if (inBoth) throw new UsageError(`${inBoth.id} cannot be both accepted and rejected.`);

  const by = await findConfirmer(options);
  await saveRulings(options.cases, [
    ...accepted.map((each) => buildRuling(each, 'accepted', by)),
    ...rejected.map((each) => buildRuling(each, 'rejected', by)),
  ]);
}

async function judgeByAsking(catches: readonly Catch[], options: JudgeOptions): Promise<void> {
  const walk = { casesFile: options.cases, by: await findConfirmer(options), paint: choosePaint() };
  await runDialogue((dialogue) => walkCatches(catches, { ...walk, dialogue }));
}

async function printTotals(catches: readonly Catch[], casesFile: string): Promise<void> {
  const rulings = await readRulings(casesFile);
  const accepted = [...rulings.values()].filter((ruling) => ruling === 'accepted').length;
  const file = nameRulingsFile(casesFile);
  printLines(['', `${file} holds ${accepted} accepted and ${rulings.size - accepted} rejected.`]);

  const unjudged = listUnjudged(catches, rulings).length;
  if (unjudged > 0) {
    const count = plural(unjudged, 'catch', 'catches');
    printLines([`${count} unjudged; \`interlock eval judge\` goes on from here.`]);
  }
}

export async function runJudge(options: JudgeOptions): Promise<number> {
  const catches = await listCatches(options);
  if (options.list) {
    const unjudged = listUnjudged(catches, await readRulings(options.cases));
    printJson({ version: EVAL_VERSION, unjudged });
  } else if (options.accept ?? options.reject) {
    await judgeByFlags(catches, options);
    await printTotals(catches, options.cases);
  } else if (catches.length === 0) {
    printLines(['No blocking finding lies near a bug, so there is nothing to judge.']);
  } else {
    await judgeByAsking(catches, options);
    await printTotals(catches, options.cases);
  }
  return EXIT.ok;
}
