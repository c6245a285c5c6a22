// Makes a snapshot fit to be handed on: no credential, no text that a verdict cannot depend on, and the same verdict.
import { createRedactor } from '../../lib/text/redact.js';
import { SettingsError } from '../config/error.js';
import { loadSettingsForEveryReviewer } from '../config/every-reviewer.js';
import { SECRETS } from '../config/schema.js';
import {
  loadSettings,
  type SettingInputs,
  type Settings,
  withoutSecrets,
} from '../config/settings.js';
import type { Finding } from '../gate/findings/finding.js';
import { judge } from '../gate/judge.js';
import type { CheckRun, Post, SettingsFile, Snapshot } from '../snapshot/schema.js';
import { isStamped } from '../snapshot/stamp.js';
import { listPosts } from '../snapshot/timeline.js';

type Rewrite = (text: string) => string;

const ID = /\bf-[0-9a-f]{8}\b/gi;

export const listSecrets = (given: SettingInputs): string[] =>
  SECRETS.flatMap((key) => given[key]?.trim() ?? []);

const mapValues = <T>(record: Readonly<Record<string, T>>, change: (value: T) => T) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function withBodies(snapshot: Snapshot, rewrite: Rewrite): Snapshot {
  const post = <T extends Post>(original: T, isDraft = false): T => ({
    ...original,
    // Nobody but its author has seen a pending review.
    body: isDraft ? '' : rewrite(original.body),
    ...(original.history && {
      history: original.history.map((revision) => ({
        ...revision,
        body: revision.body && rewrite(revision.body),
      })),
    }),
  });
  return {
    ...snapshot,
    reviews: snapshot.reviews.map((review) => post(review, review.state === 'PENDING')),
    comments: snapshot.comments.map((comment) => post(comment)),
    threads: snapshot.threads.map((thread) => ({
      ...thread,
      comments: thread.comments.map((comment) => post(comment, comment.isPending)),
    })),
  };
}

function redactSettings(file: SettingsFile, redact: Rewrite): SettingsFile {
  if (typeof file === 'string') return redact(file);
  if (file === null || 'fault' in file) return file;
  const { path, text, shared } = file;
  if (!shared) return { path, text: redact(text) };
  return {
    path,
    text: redact(text),
    shared: 'text' in shared ? { ...shared, text: redact(shared.text) } : shared,
  };
}

function redacted(snapshot: Snapshot, { readers }: Settings, redact: Rewrite): Snapshot {
  // Other check runs quote build logs, where a secret can have any shape.
  const checkRun = (run: CheckRun): CheckRun => {
    const keep: Rewrite = readers.some(({ check }) => check?.name === run.name) ? redact : () => '';
    const isStamp = run.externalId === '' || isStamped(run.externalId);
    return {
      ...run,
      ...{
        url: redact(run.url),
        title: keep(run.title),
        summary: keep(run.summary),
        text: keep(run.text),
      },
      externalId: isStamp ? run.externalId : 'other',
    };
  };
  return {
    ...withBodies(snapshot, redact),
    inputs: mapValues(withoutSecrets(snapshot.inputs), redact),
    settingsFile: redactSettings(snapshot.settingsFile, redact),
    ...(snapshot.proposedSettingsFile !== undefined && {
      proposedSettingsFile: redactSettings(snapshot.proposedSettingsFile, redact),
    }),
    pull: { ...snapshot.pull, title: redact(snapshot.pull.title) },
    checkRuns: snapshot.checkRuns.map(checkRun),
    earlierCheckRuns: mapValues(snapshot.earlierCheckRuns, (runs) => runs.map(checkRun)),
    statuses: snapshot.statuses.map((status) => ({
      ...status,
      description: redact(status.description),
    })),
    opinion: snapshot.opinion && { ...snapshot.opinion, detail: redact(snapshot.opinion.detail) },
  };
}

/** An id is a digest of the finding's text, so redacting can change it. Pairs the old ids with the new. */
function changedIds(before: Snapshot, after: Snapshot, settings: Settings, redact: Rewrite) {
  const [was, is] = [judge(before, settings).findings, judge(after, settings).findings];
  const without = (findings: Finding[], others: Finding[]) => {
    const ids = new Set(others.map(({ id }) => id));
    return findings.filter(({ id }) => !ids.has(id));
  };
  const placeOf = ({ kind, url, path, lines }: Finding) => JSON.stringify([kind, url, path, lines]);
  const fresh = without(is, was);
  return without(was, is).flatMap((old): [string, string][] => {
    const alike = fresh.filter((finding) => placeOf(finding) === placeOf(old));
    const twin =
      alike.length > 1 ? alike.find(({ title }) => title === redact(old.title)) : alike[0];
    return twin ? [[old.id, twin.id]] : [];
  });
}

/** `secrets` are the run's own tokens and keys. */
export function scrubSnapshot(snapshot: Snapshot, secrets: readonly string[]): Snapshot {
  const redact = createRedactor(secrets);
  const widest = loadSettingsForEveryReviewer(snapshot.settingsFile);
  const safe = redacted(snapshot, widest, redact);
  if (!listPosts(snapshot).some(({ body }) => body.search(ID) >= 0)) return safe;
  let settings = widest;
  try {
    settings = loadSettings(snapshot.inputs, snapshot.settingsFile, snapshot.flagKeys);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
  }
  const ids = new Map(changedIds(snapshot, safe, settings, redact));
  return withBodies(safe, (body) => body.replace(ID, (id) => ids.get(id.toLowerCase()) ?? id));
}
