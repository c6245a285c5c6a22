import { basename } from 'node:path';
import { EXIT, UsageError } from '../../../lib/terminal/exit.js';
import { refuseToOverwriteInput, writeOutput } from '../../../lib/terminal/files.js';
import { readCases } from '../files/cases.js';
import { EVAL_VERSION } from '../files/json.js';
import { readResults } from '../files/results.js';
import { scorePage } from '../html/score.js';
import { compare } from './compare.js';
import { score, type Score } from './score.js';
import { comparisonText, scoreText } from './text.js';

export interface ScoreOptions {
  cases: string;
  results: string[];
  baseline?: string;
  json?: boolean;
  html?: string;
}

/** Prints the scores and returns the exit code. */
export async function reportScores(options: ScoreOptions): Promise<number> {
  if (options.baseline !== undefined && options.results.length > 1) {
    throw new UsageError('--baseline compares two runs, so give --results once.');
  }
  const files = [...options.results, options.baseline ?? []].flat();
  refuseToOverwriteInput(options.html, [options.cases, ...files]);
  const set = await readCases(options.cases);
  const names = files.map((file) => basename(file, '.jsonl'));
  const isDistinct = new Set(names).size === names.length;
  const all: Score[] = [];
  for (const [index, file] of files.entries()) {
    all.push(score((isDistinct ? names[index] : null) ?? file, set, await readResults(file)));
  }

  const runs = all.slice(0, options.results.length);
  const [first, ...others] = runs;
  const baseline = all[runs.length];
  const comparison = baseline && first ? compare(baseline, first) : null;

  if (options.html !== undefined)
    await writeOutput(options.html, scorePage(set.cases, all, comparison));
  const json = {
    version: EVAL_VERSION,
    ...first,
    ...(others.length > 0 && { others }),
    ...(comparison && { baseline, comparison }),
  };
  const text = [
    ...runs.map(scoreText),
    baseline && comparison ? comparisonText(baseline, comparison) : [],
  ];
  process.stdout.write(
    `${options.json ? JSON.stringify(json, null, 2) : text.flat().join('\n\n')}\n`,
  );
  return comparison?.improved === false ? EXIT.hold : EXIT.ok;
}
