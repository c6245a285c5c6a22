// Interlock stores nothing but what it publishes. The stamp is a check run's external id.
import { keepFirstBy } from '../../lib/text/collections.js';
import { isSameActor } from './actors.js';
import type { Actor, CheckRun, Snapshot, Status } from './schema.js';

const PREFIX = 'interlock:1?';
// GitHub does not say how long an external id may be.
const MAX_PULLS_NAMED = 10;

export interface Stamp {
  verdict: string;
  /** Digests, to tell whether what is shown has changed. */
  report: string;
  annotations: string;
  /** The reviewers that a fallback may stand in for. They may since have overwritten their refusal. */
  lapsed: string[];
  /** The open pull requests with this head, the one whose verdict this is first. Release 1 named none. */
  pulls: number[];
  /** Of the pull request as it was judged. Empty where it must always be read again. */
  digest: string;
}

export function writeStamp({ lapsed, pulls, ...texts }: Stamp): string {
  const fields = new URLSearchParams({
    ...texts,
    lapsed: lapsed.join(' '),
    pulls: pulls.slice(0, MAX_PULLS_NAMED).join(' '),
  });
  return `${PREFIX}${fields.toString()}`;
}

export const isStamped = (externalId: string): boolean => externalId.startsWith('interlock:');

export function readStamp({ externalId }: Pick<CheckRun, 'externalId'>): Stamp {
  const fields = new URLSearchParams(
    externalId.startsWith(PREFIX) ? externalId.slice(PREFIX.length) : '',
  );
  const readText = (name: string) => fields.get(name) ?? '';
  return {
    verdict: readText('verdict'),
    report: readText('report'),
    annotations: readText('annotations'),
    lapsed: readText('lapsed').split(' ').filter(Boolean),
    pulls: readText('pulls')
      .split(' ', MAX_PULLS_NAMED)
      .filter((number) => /^[1-9]\d{0,8}$/.test(number))
      .map(Number),
    digest: readText('digest'),
  };
}

/** The pull requests that a commit's latest results name. It says where to look, and proves nothing. */
export function listStampedPulls(checkRuns: readonly CheckRun[]): number[] {
  const stamped = checkRuns.filter(({ externalId }) => isStamped(externalId));
  const newest = keepFirstBy(
    stamped.toSorted((a, b) => b.id - a.id),
    ({ name }) => name,
  );
  return [...new Set(newest.flatMap((run) => readStamp(run).pulls))].slice(0, MAX_PULLS_NAMED);
}

/** Any of these satisfies a required check. */
export const isPassing = (conclusion: string | null): boolean =>
  conclusion === 'success' || conclusion === 'neutral' || conclusion === 'skipped';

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
      (externalId === '' || isStamped(externalId)),
  );
  const status = statuses.find(({ context }) => context.toLowerCase() === checkName.toLowerCase());
  return {
    runs: runs.toSorted((a, b) => a.id - b.id),
    status: status && { ...status, isOwn: isOwn(status.creator) },
  };
}
