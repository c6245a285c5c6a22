// Publishing an ERROR, and so withdrawing a pass, when a look has failed.
import { salvageSettings } from '../core/config/settings.js';
import { GitHubFailure } from '../github/failure.js';
import { readPullOverRest, readSettingsFileOverRest } from '../github/read/rest-fallback.js';
import { PublishFailure } from '../github/write/publish.js';
import { toErrorOutcome } from './failure.js';
import type { Job, RunResult } from './job.js';

/** Where to publish a failure. A commit that may be no pull request's head is only written to over a pass. */
interface Scene {
  number?: number;
  sha: string | undefined;
  onlyOverPass: boolean;
}

export async function publishFailure(
  error: unknown,
  scene: Scene,
  { evaluator: observer, publisher: board }: Job,
): Promise<RunResult> {
  const { github, inputs: given, latest } = observer;
  github.connection.signal?.throwIfAborted();
  const snapshot = latest?.pull.number === scene.number ? latest : undefined;
  // Reads have had their retries. What follows gets a last few.

  let outcome = toErrorOutcome(error, {
    pull: snapshot ? { number: snapshot.pull.number, url: snapshot.pull.url } : null,
  });
  try {
    const pull =
      snapshot?.pull ??
      (scene.number === undefined ? undefined : await readPullOverRest(github, scene.number));
    const sha = outcome.head ?? pull?.head ?? scene.sha;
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
      given['check-name'] === undefined && observer.settingsFile === undefined
        ? await readSettingsFileOverRest(github)
        : observer.settingsFile;
    const { 'check-name': checkName } = salvageSettings(given, file ?? null);
    await board.withdraw({ sha, checkName }, outcome, scene.onlyOverPass);
    return { outcome, snapshot };
  } catch (failure) {
    if (!(failure instanceof PublishFailure)) throw failure;
    return { outcome, snapshot, unpublished: failure.failure };
  }
}
