import { EXIT } from '../../lib/terminal/exit.js';
import { writeOutput } from '../../lib/terminal/files.js';
import { parseSince } from '../../lib/terminal/since.js';
import { mineCandidates } from '../../tools/eval/mine/mine.js';
import { printJson, printNote, printWarning } from '../shared/output.js';

const DAY_MS = 86_400_000;

export interface MineOptions {
  dir: string;
  ref?: string;
  since: string;
  clean: number;
  settleDays: number;
  out?: string;
}

export async function runMine(options: MineOptions): Promise<number> {
  const now = Date.now();
  const mined = await mineCandidates({
    directory: options.dir,
    ref: options.ref,
    since: parseSince(options.since, now),
    settledBy: now - options.settleDays * DAY_MS,
    cleanCount: options.clean,
    warn: printWarning,
  });
  if (options.out === undefined) printJson(mined);
  else await writeOutput(options.out, `${JSON.stringify(mined, null, 2)}\n`);
  printNote(
    `Candidates: ${mined.positives.length} positive, ${mined.clean.length} clean. None is a label until \`interlock eval confirm\`.`,
  );
  return EXIT.ok;
}
