import { compareWorstFirst, type Outcome } from '../core/gate/judge.js';
import type { PullEvaluation } from '../core/gate/waiting/state.js';
import { buildPublication } from '../core/report/publication.js';
import { GitHubFailure } from '../github/failure.js';
import { listPullsInGroup } from '../github/read/pulls.js';
import { CommitWriter, PublishFailure } from '../github/write/publish.js';
import type { GroupTarget, Job, RunResult } from './job.js';

const MAX_REWRITES = 4;

/** Judges a group's pull request and every entry ahead of it, and publishes on the group's commit. */
export async function gateGroup(
  group: GroupTarget,
  { evaluator, publisher }: Job,
): Promise<RunResult> {
  const { github } = evaluator;
  for (let rewrites = 0; ; rewrites++) {
    const looks: PullEvaluation[] = [];
    for (const number of await listPullsInGroup(github, group))
      looks.push(await evaluator.evaluatePull(number));
    const [worst] = looks.sort((a, b) => compareWorstFirst(a.judgement, b.judgement));
    // An empty list is not a clean one.
    if (!worst)
      throw new GitHubFailure(
        'not-found',
        'The merge queue does not list this group. Add the pull request to the queue again.',
      );
    const outcome: Outcome = { ...worst.judgement, shared: 'queue' };
    const result = { outcome: { ...outcome, head: group.sha }, snapshot: worst.snapshot };
    const checkName = worst.settings['check-name'];
    if (rewrites >= MAX_REWRITES && outcome.verdict.word === 'CLEAN') return result;
    try {
      // Nothing wakes a group again, so a hold is a failure, which frees the queue, and never pending.
      const wrote = await publisher.write(
        github,
        { sha: group.sha, checkName },
        await new CommitWriter(github, checkName, group.sha).read(),
        buildPublication(outcome, false),
      );
      if (!wrote || outcome.verdict.word !== 'CLEAN') return result;
    } catch (error) {
      if (error instanceof PublishFailure) return { ...result, unpublished: error.failure };
      throw error;
    }
  }
}
