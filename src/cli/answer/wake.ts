// Whether the gate needs a further comment to hear of replies. Resolving a thread starts no job.
import { lacksReview } from '../../core/gate/verdict.js';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { ignoreGitHubFailure } from '../../github/failure.js';
import { CalledWorkflows } from '../../tools/install/repository/called.js';
import { readWorkflows } from '../../tools/install/repository/files.js';
import { findEntry, findGates } from '../../tools/install/repository/gates.js';
import { parseWorkflows, type Workflow } from '../../tools/install/repository/workflows.js';
import { readShownCheck } from '../shared/check.js';
import { hasUnannouncedReply, type Step } from './plan.js';
import type { Verb } from './text.js';

function startsOnReply({ on }: Workflow): boolean {
  const trigger = on.pull_request_review_comment;
  return trigger !== undefined && (trigger.types?.includes('created') ?? true);
}

/** False too where that is not known, since a job too many costs less than a check that stays red. */
async function publishesOnReply(github: GitHub, { pull }: Snapshot): Promise<boolean> {
  const files = await readWorkflows(github.withRetryBudget(0)).catch(ignoreGitHubFailure);
  const { workflows } = parseWorkflows(files ?? []);
  const relayNames = workflows.filter(startsOnReply).map(({ name }) => name);
  const called = await new CalledWorkflows(github.withRetryBudget(0))
    .read(workflows)
    .catch(ignoreGitHubFailure);
  return findGates(workflows, called?.workflows)
    .map(findEntry)
    .some(({ workflow }) => {
      const isRelayed = workflow.on.workflow_run?.workflows?.some((name) =>
        relayNames.includes(name),
      );
      // On a fork's pull request, the job that a reply starts has a read-only token.
      return isRelayed === true || (startsOnReply(workflow) && !pull.isFork);
    });
}

function hasNews(steps: readonly Step[], verb: Verb, evaluation: PullEvaluation): boolean {
  if (steps.some(({ posts, obstacle }) => posts && !obstacle)) return true;
  const check = readShownCheck({ own: evaluation, worst: evaluation });
  return check?.differs !== false && hasUnannouncedReply(steps, verb, evaluation.snapshot);
}

export async function needsRecheck(
  github: GitHub,
  evaluation: PullEvaluation,
  verb: Verb,
  steps: readonly Step[],
): Promise<boolean> {
  const { snapshot, settings, judgement } = evaluation;
  const postsComment = steps.some(({ finding, posts }) => posts && !finding.thread);
  if (postsComment || !hasNews(steps, verb, evaluation)) return false;
  // A recheck would ask for the review once more, and the review's arrival wakes the gate anyway.
  if (settings['request-review'] && lacksReview(judgement.verdict)) return false;
  return !(await publishesOnReply(github, snapshot));
}
