// Check runs, their suites, and commit statuses.
import { z } from 'zod';
import { type Snapshot, Time } from '../../../core/snapshot/schema.js';
import { ACTOR, MaybeActor } from './actors.js';
import { TextOrEmpty } from './scalars.js';

export const CHECK_RUN = 'databaseId url name status conclusion externalId startedAt completedAt';
export const CheckRun = z.object({
  databaseId: z.number(),
  url: z.string(),
  name: z.string(),
  status: z.string(),
  conclusion: z.string().nullable(),
  externalId: TextOrEmpty,
  startedAt: Time.nullable(),
  completedAt: Time.nullable(),
});

export const SUITE = 'createdAt app { databaseId slug }';
export const Suite = z.object({
  createdAt: Time,
  app: z
    .object({ databaseId: z.number().nullable(), slug: z.string() })
    .transform(({ databaseId, slug }) => ({ id: databaseId, slug }))
    .nullable(),
});

/** A run as it is listed: a CI job's output can be 128 KB, and says nothing about a review. */
export function toListedCheckRun(
  run: z.infer<typeof CheckRun>,
  { app, createdAt }: z.infer<typeof Suite>,
): Snapshot['checkRuns'][number] {
  return {
    id: run.databaseId,
    url: run.url,
    app,
    name: run.name,
    isCompleted: run.status === 'COMPLETED',
    conclusion: run.conclusion?.toLowerCase() ?? null,
    title: '',
    summary: '',
    text: '',
    lacksOutput: true,
    externalId: run.externalId,
    startedAt: run.startedAt ?? createdAt,
    completedAt: run.completedAt,
  };
}

export const STATUS = `context state description createdAt creator ${ACTOR}`;
export const Status = z
  .object({
    context: z.string(),
    state: z.string(),
    description: TextOrEmpty,
    createdAt: Time,
    creator: MaybeActor,
  })
  .transform(({ createdAt, state, ...rest }) => ({
    ...rest,
    state: state.toLowerCase(),
    at: createdAt,
  }));
