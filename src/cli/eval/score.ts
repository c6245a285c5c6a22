import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { refuseToOverwriteInput, writeOutput } from '../../lib/terminal/files.js';
import { renderScorePage } from '../../tools/eval/score/page.js';
import { buildScoreJson, scoreFiles, type ScoreFiles } from '../../tools/eval/score/scorecard.js';
import { renderScorecard } from '../../tools/eval/score/text.js';
import { printJson, printLines } from '../shared/output.js';

export interface ScoreOptions extends ScoreFiles {
  json?: boolean;
  html?: string;
}

function checkFlags({ cases, results, baseline, html }: ScoreOptions): void {
  if (baseline !== undefined && results.length > 1) {
    throw new UsageError('--baseline compares two runs, so give --results once.');
  }
  refuseToOverwriteInput(html, [cases].concat(results, baseline ?? []));
}

export async function runScore(options: ScoreOptions): Promise<number> {
  checkFlags(options);
  const scorecard = await scoreFiles(options);
  if (options.html !== undefined) await writeOutput(options.html, renderScorePage(scorecard));
  if (options.json) printJson(buildScoreJson(scorecard));
  else printLines(renderScorecard(scorecard));

  const { against } = scorecard;
  return against && !against.comparison.improved ? EXIT.hold : EXIT.ok;
}
