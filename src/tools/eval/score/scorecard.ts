// Scores one or more runs of the same cases, and compares a run with its baseline.
import { basename } from 'node:path';
import type { Severity } from '../../../core/reviewers/severity.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readCases, type Case } from '../files/cases.js';
import { EVAL_VERSION } from '../files/json.js';
import { readResults } from '../files/results.js';
import { readRulings } from '../files/rulings.js';
import { readChanges } from './changes.js';
import { compareScores, type Comparison, type Goal } from './compare.js';
import type { ScoringRules } from './outcome.js';
import { scoreRun, type Score } from './score.js';

export interface ScoreRequest {
  cases: string;
  results: string[];
  /** The clone. Without one, recall by chance is not known. */
  dir: string;
  blockOn?: Severity;
  changedLinesOnly?: boolean;
}

export interface Baseline {
  file: string;
  goal: Goal;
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

export async function readScoringRules(
  cases: readonly Case[],
  request: ScoreRequest,
): Promise<ScoringRules> {
  const { dir, blockOn = null, changedLinesOnly = false } = request;
  const wanted = cases.filter(({ kind }) => changedLinesOnly || kind === 'positive');
  const changes = await readChanges(dir, wanted);
  const unread = wanted.find(({ id }) => !changes.has(id));
  if (changedLinesOnly && unread) {
    throw new UsageError(
      `--changed-lines-only needs each case's commits, and git cannot read those of ${unread.id} in ${dir}. Fetch them, or name the clone with --dir.`,
    );
  }
  return { blockOn, changedLinesOnly, changes, rulings: await readRulings(request.cases) };
}

export async function scoreFiles(request: ScoreRequest, against?: Baseline): Promise<Scorecard> {
  const caseSet = await readCases(request.cases);
  const rules = await readScoringRules(caseSet.cases, request);
  const allFiles = request.results.concat(against?.file ?? []);
  const scoreFile = async (file: string) =>
    scoreRun(nameRun(file, allFiles), caseSet, await readResults(file), rules);

  const scorecard: Scorecard = { cases: caseSet.cases, runs: [] };
  for (const file of request.results) scorecard.runs.push(await scoreFile(file));
  const [firstRun] = scorecard.runs;
  if (firstRun && against) {
    const baseline = await scoreFile(against.file);
    scorecard.against = { baseline, comparison: compareScores(baseline, firstRun, against.goal) };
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
