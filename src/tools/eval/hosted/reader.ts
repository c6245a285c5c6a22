import { MAINTAINER } from '../../../core/config/schema.js';
import { loadSettings, type Given } from '../../../core/config/settings.js';
import type { GitHub } from '../../../github/client.js';
import { failed, GitHubFailure } from '../../../github/failure.js';
import { PastLimit, readSnapshot } from '../../../github/read/snapshot.js';
import { Observer, type Look } from '../../../run/observer.js';

/** Only what a reviewer itself said of each commit is of interest here. */
const AS_SAID: Given = { classifier: 'off', 'carry-over': 'false' };

/** Whether a failure is about one pull request, so that the next may well be readable. */
export const concernsOnePull = (error: unknown): error is Error =>
  error instanceof PastLimit ||
  (error instanceof GitHubFailure &&
    !(['token', 'permission', 'rate-limit'] as const).some((kind) => failed(error, kind)));

/** Reads pull requests as the gate does. Where `given` names no reviewers, all known ones are read. */
export function pullReader(
  github: GitHub,
  given: Given,
  patience: number,
): (number: number) => Promise<Look> {
  let observer: Observer | undefined;
  return async (number) => {
    github.deadline = github.connection.clock.now() + patience;
    const { snapshot } = await readSnapshot(github, number, { inputs: {}, withOthers: false });
    if (!observer) {
      const { readers } = await loadSettings({ reviewers: MAINTAINER }, snapshot.settingsFile);
      const reviewers = readers.map(({ name }) => name).join(',');
      observer = new Observer(github, { reviewers, ...given, ...AS_SAID });
    }
    return observer.judge(snapshot);
  };
}
