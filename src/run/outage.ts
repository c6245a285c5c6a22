// Publishing an ERROR, and so withdrawing a pass, when a look has failed.
import { salvageSettings } from '../core/config/salvage.js';
import { findPublishedName } from '../core/config/settings.js';
import { GitHubFailure } from '../github/failure.js';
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
    const file =
      evaluator.settingsFile === undefined
        ? await readSettingsFileOverRest(github)
        : evaluator.settingsFile;
    const settings = salvageSettings(inputs, file ?? null);
    await publisher.withdraw(github, { sha, checkName: findPublishedName(settings) }, outcome, {
      onlyOverPass: target.onlyOverPass,
      isTrial: settings.trial,
    });
    return { outcome, snapshot };
  } catch (failure) {
    if (!(failure instanceof PublishFailure)) throw failure;
    return { outcome, snapshot, unpublished: failure.failure };
  }
}
