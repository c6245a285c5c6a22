// Interlock stores nothing but what it publishes. The stamp is a check run's external id.
import { isSameActor } from './actors.js';
import type { Actor, CheckRun, Snapshot, Status } from './schema.js';

const PREFIX = 'interlock:1?';

export interface Stamp {
  verdict: string;
  /** Digests, to tell whether anything changed. */
  report: string;
  annotations: string;
  /** Reviewers that have refused or timed out at this commit, which they may since have overwritten. */
  lapsed: string[];
}

export const writeStamp = ({ lapsed, ...rest }: Stamp): string =>
  `${PREFIX}${new URLSearchParams({ ...rest, lapsed: lapsed.join(' ') }).toString()}`;

export function readStamp({ externalId }: Pick<CheckRun, 'externalId'>): Stamp {
  const fields = new URLSearchParams(
    externalId.startsWith(PREFIX) ? externalId.slice(PREFIX.length) : '',
  );
  const field = (name: string) => fields.get(name) ?? '';
  return {
    verdict: field('verdict'),
    report: field('report'),
    annotations: field('annotations'),
    lapsed: field('lapsed').split(' ').filter(Boolean),
  };
}

/** What Interlock has published on one commit. */
export interface Published {
  /** Oldest first. */
  runs: CheckRun[];
  /** The latest status of that name, whoever set it. */
  status: (Status & { isOwn: boolean }) | undefined;
}

export function findPublished(
  { checkRuns, statuses, self }: Pick<Snapshot, 'checkRuns' | 'statuses' | 'self'>,
  checkName: string,
): Published {
  // A person's token, as in the CLI, publishes nothing, so whichever app did is taken for Interlock.
  const publisher = self[0]?.type === 'Bot' ? self[0] : undefined;
  const isOwn = (actor: Actor | null) => !publisher || isSameActor(actor, publisher);
  const runs = checkRuns.filter(
    ({ name, app, externalId }) =>
      name === checkName &&
      isOwn(app && { type: 'Bot', id: null, login: app.slug }) &&
      // A workflow job of the same name has an id of GitHub's, and cannot be changed.
      (externalId === '' || externalId.startsWith('interlock:')),
  );
  const status = statuses.find(({ context }) => context.toLowerCase() === checkName.toLowerCase());
  return {
    runs: runs.toSorted((a, b) => a.id - b.id),
    status: status && { ...status, isOwn: isOwn(status.creator) },
  };
}
