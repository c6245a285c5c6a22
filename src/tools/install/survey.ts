// Who has been reviewing, going by the latest pull requests.
import type { Settings } from '../../core/config/settings.js';
import { findActiveReviewers, type Activity } from '../../core/gate/activity.js';
import type { GitHub } from '../../github/client.js';
import { recentPulls } from '../../github/read/listing.js';
import { PastLimit, readSnapshot } from '../../github/read/snapshot.js';

const SAMPLE = 20;

export interface Surveyed {
  number: number;
  reviewers: Activity[];
  /** The app that published Interlock's check there. */
  publisher: number | undefined;
}

/** The most recently updated first. */
export async function survey(
  github: GitHub,
  settings: Settings,
  show: (status: string) => void,
): Promise<Surveyed[]> {
  show('Looking at the latest pull requests');
  const surveyed: Surveyed[] = [];
  for (const { number } of await recentPulls(github, { limit: SAMPLE })) {
    try {
      const { snapshot } = await readSnapshot(github, number, { inputs: {}, withOthers: false });
      const published = snapshot.checkRuns.findLast(
        ({ name, externalId }) =>
          name === settings['check-name'] && externalId.startsWith('interlock:'),
      );
      surveyed.push({
        number,
        reviewers: findActiveReviewers(snapshot, settings),
        publisher: published?.app?.id ?? undefined,
      });
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
    }
  }
  return surveyed;
}
