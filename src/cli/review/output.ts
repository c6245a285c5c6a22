import { choosePaint } from '../../lib/terminal/colour.js';
import { showProgress } from '../../lib/terminal/progress.js';
import type { ReviewLog } from '../../tools/review/pipeline/options.js';
import type { Outline } from '../../tools/review/report/outline.js';
import { renderForTerminal } from '../../tools/review/report/render.js';

/** Prints `json` for a program, or the outlines for a person. */
export function printResult(
  flags: { json?: boolean },
  json: unknown,
  outlines: readonly Outline[],
): void {
  if (flags.json) {
    process.stdout.write(`${JSON.stringify(json, null, 2)}\n`);
    return;
  }
  const paint = choosePaint();
  process.stdout.write(outlines.map((outline) => renderForTerminal(outline, paint)).join('\n'));
}

/** The progress line is cleared before this returns, so that the result can be printed. */
export function withProgress<T>(work: (log: ReviewLog) => Promise<T>): Promise<T> {
  return showProgress((progress) =>
    work({ progress: progress.update, warn: progress.note, pause: progress.stop.bind(progress) }),
  );
}
