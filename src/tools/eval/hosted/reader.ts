import { MAINTAINER } from '../../../core/config/schema.js';
import { loadSettings, type SettingInputs } from '../../../core/config/settings.js';
import type { PullEvaluation } from '../../../core/gate/waiting/state.js';
import type { GitHub } from '../../../github/client.js';
import { GitHubFailure, isFailure } from '../../../github/failure.js';
import { PastLimit, readSnapshot } from '../../../github/read/snapshot.js';
import { Evaluator } from '../../../run/evaluator.js';

/** Only what a reviewer itself said of each commit is of interest here. */
const AS_SAID: SettingInputs = { classifier: 'off', 'carry-over': 'false' };

/** Whether a failure is about one pull request, so that the next may well be readable. */
export const concernsOnePull = (error: unknown): error is Error =>
  error instanceof PastLimit ||
  (error instanceof GitHubFailure &&
    !(['token', 'permission', 'rate-limit'] as const).some((kind) => isFailure(error, kind)));

/** Reads pull requests as the gate does. Where `given` names no reviewers, all known ones are read. */
export function pullReader(
  client: GitHub,
  given: SettingInputs,
  retryBudgetMs: number,
): (number: number) => Promise<PullEvaluation> {
  const github = client.withRetryBudget(retryBudgetMs);
  let observer: Evaluator | undefined;
  return async (number) => {
    const { snapshot } = await readSnapshot(github, number, { inputs: {}, withOthers: false });
    if (!observer) {
      const { readers } = loadSettings({ reviewers: MAINTAINER }, snapshot.settingsFile);
      const reviewers = readers.map(({ name }) => name).join(',');
      observer = new Evaluator(github, { reviewers, ...given, ...AS_SAID });
    }
    return observer.evaluateSnapshot(snapshot);
  };
}
