// Who has been reviewing, going by the latest pull requests.
import type { Settings } from '../../../core/config/settings.js';
import { type Activity, findActiveReviewers } from '../../../core/gate/activity.js';
import type { Snapshot } from '../../../core/snapshot/schema.js';
import type { GitHub } from '../../../github/client.js';
import { listRecentPulls } from '../../../github/read/listing.js';
import type { Organization } from '../../../github/read/organization.js';
import { PastLimit, readSnapshot } from '../../../github/read/snapshot.js';

const MAX_SURVEYED_PULLS = 20;

export interface SurveyedPull {
  snapshot: Snapshot;
  reviewers: Activity[];
  /** The app that published Interlock's check there. */
  publisherAppId: number | undefined;
}

function findPublisher({ checkRuns }: Snapshot, checkName: string): number | undefined {
  const published = checkRuns.findLast(
    ({ name, externalId }) => name === checkName && externalId.startsWith('interlock:'),
  );
  return published?.app?.id ?? undefined;
}

/** The most recently updated first. One that is too large to read is left out. */
export async function* surveyPulls(
  github: GitHub,
  settings: Settings,
  organization: Organization,
): AsyncGenerator<SurveyedPull> {
  const options = { inputs: {}, withOthers: false, organization };
  for (const { number } of await listRecentPulls(github, { limit: MAX_SURVEYED_PULLS })) {
    try {
      const { snapshot } = await readSnapshot(github, number, options);
      yield {
        snapshot,
        reviewers: findActiveReviewers(snapshot, settings),
        publisherAppId: findPublisher(snapshot, settings['check-name']),
      };
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
    }
  }
}
