import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { refuseToOverwriteInput, writeOutput } from '../../lib/terminal/files.js';
import { nameRulingsFile } from '../../tools/eval/files/rulings.js';
import { renderScorePage } from '../../tools/eval/score/page.js';
import {
  buildScoreJson,
  scoreFiles,
  type Baseline,
  type ScoreRequest,
} from '../../tools/eval/score/scorecard.js';
import { renderScorecard } from '../../tools/eval/score/text.js';
import { printJson, printLines } from '../shared/output.js';

export interface ScoreOptions extends ScoreRequest {
  baseline?: string;
  /** False with `--no-worse`, which is how Commander reads a flag that starts with "no-". */
  worse: boolean;
  all?: boolean;
  json?: boolean;
  html?: string;
}

function checkFlags({ cases, results, baseline, worse, html }: ScoreOptions): void {
  if (baseline !== undefined && results.length > 1) {
    throw new UsageError('--baseline compares two runs, so give --results once.');
  }
  if (baseline === undefined && !worse) {
    throw new UsageError('--no-worse needs --baseline FILE: the results to be no worse than.');
  }
  refuseToOverwriteInput(html, [cases, nameRulingsFile(cases)].concat(results, baseline ?? []));
}

function readBaseline({ baseline, worse }: ScoreOptions): Baseline | undefined {
  if (baseline === undefined) return undefined;
  return { file: baseline, goal: worse ? 'better' : 'no-worse' };
}

export async function runScore(options: ScoreOptions): Promise<number> {
  checkFlags(options);
  const scorecard = await scoreFiles(options, readBaseline(options));
  if (options.html !== undefined) await writeOutput(options.html, renderScorePage(scorecard));
  if (options.json) printJson(buildScoreJson(scorecard));
  else printLines(renderScorecard(scorecard, options.all ?? false));

  const { against } = scorecard;
  return against && !against.comparison.passed ? EXIT.hold : EXIT.ok;
}
