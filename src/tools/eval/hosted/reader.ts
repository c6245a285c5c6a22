import { MAINTAINER } from '../../../core/config/schema.js';
import { loadSettings, type SettingInputs } from '../../../core/config/settings.js';
import type { PullEvaluation } from '../../../core/gate/waiting/state.js';
import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import { PastLimit, readSnapshot } from '../../../github/read/snapshot.js';
import { Evaluator } from '../../../run/evaluator.js';

/** Only what a reviewer itself said of each commit is of interest here. */
const FIXED_INPUTS: SettingInputs = { classifier: 'off', 'carry-over': 'false' };

/** Whether a failure is about one pull request, so that the next may well be readable. */
export function concernsOnePull(error: unknown): error is Error {
  if (error instanceof PastLimit) return true;
  if (!(error instanceof GitHubFailure)) return false;
  return error.kind !== 'token' && error.kind !== 'permission' && error.kind !== 'rate-limit';
}

/** Reads pull requests as the gate does. Where `inputs` names no reviewers, all known ones are read. */
export function createPullReader(
  github: GitHub,
  inputs: SettingInputs,
): (number: number) => Promise<PullEvaluation> {
  let evaluator: Evaluator | undefined;
  return async (number) => {
    const { snapshot } = await readSnapshot(github, number, { inputs: {}, withOthers: false });
    // The settings file can declare reviewers, and comes with the first snapshot.
    if (!evaluator) {
      const { readers } = loadSettings({ reviewers: MAINTAINER }, snapshot.settingsFile);
      const reviewers = readers.map(({ name }) => name).join(',');
      evaluator = new Evaluator(github, { reviewers, ...inputs, ...FIXED_INPUTS });
    }
    return evaluator.evaluateSnapshot(snapshot);
  };
}
