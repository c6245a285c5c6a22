import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import { formatLogin } from '../../core/snapshot/actors.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { GitHubFailure } from '../../github/failure.js';
import { createComment } from '../../github/write/comments.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { type Progress, showProgress } from '../../lib/terminal/progress.js';
import { groupBy } from '../../lib/text/collections.js';
import { nameIds, parseIds, selectFindings } from '../shared/ids.js';
import { printLines, printNote, printWarning } from '../shared/output.js';
import {
  openPull,
  type PullOptions,
  requireOpenPull,
  requireValidSettings,
} from '../shared/pull.js';
import { RECHECK_COMMAND, warnIfCallerWakesNothing } from '../shared/waking.js';
import { isUndecided, planStep, type Step } from './plan.js';
import { refuseBesidePendingReview, refuseUnchanged, refuseUnpushed } from './refusals.js';
import { type Obstacle, rehearseAnswer } from './rehearsal.js';
import { type Answer, prepareAnswer, type Verb } from './text.js';
import { needsRecheck } from './wake.js';
import { AnswerWriter } from './write.js';

export interface AnswerOptions extends PullOptions {
  message?: string;
}

interface Plan {
  github: GitHub;
  evaluation: PullEvaluation;
  steps: Step[];
  rechecks: boolean;
}

/** Makes every read and every check, and writes nothing. */
async function planAnswer(
  answer: Answer,
  ids: readonly string[],
  options: AnswerOptions,
  progress: Progress,
): Promise<Plan> {
  const { evaluator, number } = await openPull(options, { progress });
  const evaluation = await evaluator.evaluatePull(number);
  const { snapshot, judgement } = evaluation;
  requireOpenPull(snapshot);
  requireValidSettings(evaluation.judgement);

  const findings = selectFindings(ids, judgement.findings);
  const prospects = await rehearseAnswer(evaluator, evaluation, answer, findings);
  refuseUnchanged(prospects, snapshot);
  const steps = prospects.map((prospect) => planStep(prospect, answer.verb, snapshot));
  if (answer.verb === 'fixed' && options.pr === undefined) await refuseUnpushed(steps, snapshot);
  refuseBesidePendingReview(steps, snapshot);

  const { github } = evaluator;
  const rechecks = await needsRecheck(github, evaluation, answer.verb, steps);
  return { github, evaluation, steps, rechecks };
}

function describeObstacle({ cause, policy }: Obstacle, { self }: Snapshot): string {
  const caller = self[0] ?? null;
  const login = formatLogin(caller);
  const rule = policy.ruleName === undefined ? '' : `, under the rule "${policy.ruleName}"`;
  if (cause === 'authors-own') {
    return `${login} is the author, and no decider for this (author-may-clear: ${policy['author-may-clear']}${rule})`;
  }
  const forBots = caller?.type === 'Bot' ? '; an App has to be named there' : '';
  return `${login} is not a decider (deciders: ${policy.deciders.join(', ')}${rule}${forBots})`;
}

/** Gives the exit code. */
function reportObstacles(steps: readonly Step[], snapshot: Snapshot): number {
  const blocked = steps.flatMap(({ finding, obstacle }) =>
    obstacle && isUndecided(finding)
      ? { id: finding.id, why: describeObstacle(obstacle, snapshot) }
      : [],
  );
  for (const [why, group] of groupBy(blocked, (each) => each.why)) {
    const ids = nameIds(group.map(({ id }) => id));
    printWarning(
      `${why}, so this does not clear ${ids}. Your words are on the pull request; ask a decider to run the same command.`,
    );
  }
  return blocked.length > 0 ? EXIT.hold : EXIT.ok;
}

export async function runAnswer(
  verb: Verb,
  typedIds: readonly string[],
  options: AnswerOptions,
): Promise<number> {
  const ids = parseIds(typedIds);
  const answer = prepareAnswer(verb, options.message);
  const { github, evaluation, steps, rechecks } = await showProgress((progress) =>
    planAnswer(answer, ids, options, progress),
  );

  const { snapshot } = evaluation;
  try {
    await new AnswerWriter(github, snapshot, answer).write(steps);
    if (rechecks) await createComment(github, snapshot, RECHECK_COMMAND);
  } catch (error) {
    if (!(error instanceof GitHubFailure)) throw error;
    printNote(`error: ${error.message}`);
    printNote('Next: Run the same command again. It writes only what is still missing.');
    return EXIT.error;
  }
  if (rechecks) printLines([`Commented ${RECHECK_COMMAND}, so that the gate looks again.`]);
  if (steps.some(({ posts }) => posts)) warnIfCallerWakesNothing(snapshot);
  return reportObstacles(steps, snapshot);
}
