import { EXIT } from '../../lib/terminal/exit.js';
import { writeOutput } from '../../lib/terminal/files.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { parseSince } from '../../lib/terminal/since.js';
import { DAY_MS } from '../../lib/text/duration.js';
import { mineCandidates } from '../../tools/eval/mine/mine.js';
import { printJson, printNote } from '../shared/output.js';

const FEW_POSITIVES = 20;

export interface MineOptions {
  dir: string;
  ref?: string;
  since: string;
  blame?: boolean;
  clean: number;
  settleDays: number;
  out?: string;
}

export async function runMine(options: MineOptions): Promise<number> {
  const now = Date.now();
  const since = parseSince(options.since, now);
  const mined = await showProgress((progress) =>
    mineCandidates({
      directory: options.dir,
      ref: options.ref,
      since,
      settledBy: now - options.settleDays * DAY_MS,
      cleanCount: options.clean,
      blame: options.blame ?? false,
      warn: (message) => {
        progress.note(`warning: ${message}`);
      },
      onProgress: progress.update,
    }),
  );
  if (options.out === undefined) printJson(mined);
  else await writeOutput(options.out, `${JSON.stringify(mined, null, 2)}\n`);
  printNote(
    `Candidates: ${mined.positives.length} positive, ${mined.clean.length} clean. None is a label until \`interlock eval confirm\`.`,
  );
  if (!options.blame && mined.positives.length < FEW_POSITIVES) {
    printNote('For more, add --blame: it also finds the changes whose lines a fix rewrote.');
  }
  return EXIT.ok;
}
