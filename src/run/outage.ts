// Publishing an ERROR, and so withdrawing a pass, when a look has failed.
import { salvageSettings } from '../core/config/salvage.js';
import { findPublishedName } from '../core/config/settings.js';
import { GitHubFailure, ignoreGitHubFailure } from '../github/failure.js';
import { listGroupsWithPull } from '../github/read/queue.js';
import { readPullOverRest, readSettingsFileOverRest } from '../github/read/rest-fallback.js';
import { PublishFailure } from '../github/write/publish.js';
import { toErrorOutcome } from './failure.js';
import type { Job, RunResult } from './job.js';

/** Where to publish a failure. A commit that may be no pull request's head is only written to over a pass. */
interface FailureTarget {
  number?: number;
  sha: string | undefined;
  onlyOverPass: boolean;
}

export async function publishFailure(
  error: unknown,
  target: FailureTarget,
  { evaluator, publisher }: Job,
): Promise<RunResult> {
  const { inputs, latest } = evaluator;
  // Reads have had their retries. What follows gets a last few.
  const github = evaluator.github.withRetryBudget(0);
  github.connection.signal?.throwIfAborted();
  const snapshot = latest?.pull.number === target.number ? latest : undefined;

  let outcome = toErrorOutcome(error, {
    pull: snapshot ? { number: snapshot.pull.number, url: snapshot.pull.url } : null,
  });
  try {
    const pull =
      snapshot?.pull ??
      (target.number === undefined ? undefined : await readPullOverRest(github, target.number));
    const sha = outcome.head ?? pull?.head ?? target.sha;
    outcome = { ...outcome, head: sha ?? null };
    // What a merged head shows is the record of how it was merged.
    if (pull?.mergedAt) return { outcome, snapshot };
    if (sha === undefined)
      return {
        outcome,
        snapshot,
        unpublished: new GitHubFailure('transient', 'The commit to publish on could not be read.'),
      };
    const text =
      evaluator.settingsFile === undefined ? await readSettingsFileOverRest(github) : undefined;
    // It is kept, since the job's exit code depends on it too.
    if (text !== undefined) {
      evaluator.settingsFile = await evaluator.organization.withSharedFileOverRest(text);
    }
    const settings = salvageSettings(inputs, evaluator.settingsFile ?? null);
    const checkName = findPublishedName(settings);
    const wrote = await publisher.withdraw(github, { sha, checkName }, outcome, {
      onlyOverPass: target.onlyOverPass,
      isTrial: settings.trial,
    });
    const mayBeQueued = snapshot?.pull.isQueued !== false && !settings.trial;
    if (wrote && mayBeQueued && pull?.baseBranch !== undefined && target.number !== undefined) {
      // Only GraphQL lists a queue. Where that fails too, the next look reaches the groups.
      const listing = listGroupsWithPull(github, pull.baseBranch, target.number);
      for (const group of (await listing.catch(ignoreGitHubFailure)) ?? []) {
        const onGroup = { ...outcome, shared: 'queue' as const };
        await publisher.withdraw(github, { sha: group.sha, checkName }, onGroup, {
          onlyOverPass: true,
        });
      }
    }
    return { outcome, snapshot };
  } catch (failure) {
    if (!(failure instanceof PublishFailure)) throw failure;
    return { outcome, snapshot, unpublished: failure.failure };
  }
}
