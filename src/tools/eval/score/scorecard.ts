// Scores one or more runs of the same cases, and compares a run with its baseline.
import { basename } from 'node:path';
import { readCases, type Case } from '../files/cases.js';
import { EVAL_VERSION } from '../files/json.js';
import { readResults } from '../files/results.js';
import { compareScores, type Comparison } from './compare.js';
import { scoreRun, type Score } from './score.js';

export interface ScoreFiles {
  cases: string;
  results: string[];
  baseline?: string;
}

export interface Scorecard {
  cases: Case[];
  runs: Score[];
  /** The first run against the baseline, if there is one. */
  against?: { baseline: Score; comparison: Comparison };
}

/** A run goes by its file's name, or by the whole path where two have the same. */
function nameRun(file: string, allFiles: readonly string[]): string {
  const names = new Set(allFiles.map((each) => basename(each, '.jsonl')));
  return names.size === allFiles.length ? basename(file, '.jsonl') : file;
}

export async function scoreFiles(files: ScoreFiles): Promise<Scorecard> {
  const caseSet = await readCases(files.cases);
  const allFiles = files.results.concat(files.baseline ?? []);
  const scoreFile = async (file: string) =>
    scoreRun(nameRun(file, allFiles), caseSet, await readResults(file));

  const scorecard: Scorecard = { cases: caseSet.cases, runs: [] };
  for (const file of files.results) scorecard.runs.push(await scoreFile(file));
  const [firstRun] = scorecard.runs;
  if (firstRun && files.baseline !== undefined) {
    const baseline = await scoreFile(files.baseline);
    scorecard.against = { baseline, comparison: compareScores(baseline, firstRun) };
  }
  return scorecard;
}

export function buildScoreJson({ runs: [firstRun, ...others], against }: Scorecard) {
  return {
    version: EVAL_VERSION,
    ...firstRun,
    others: others.length > 0 ? others : undefined,
    baseline: against?.baseline,
    comparison: against?.comparison,
  };
}
