// GitHub's objects: for each, the fields that we ask for and the schema that turns the answer into ours.
import { z } from 'zod';
import {
  type Actor,
  EventType,
  ReviewState,
  Sha,
  type Snapshot,
  Time,
} from '../../core/snapshot/schema.js';
import { PAGE_INFO, pageSchema } from '../paging.js';

const Id = z.union([z.string(), z.number()]).transform(String);
export const orEmpty = z
  .string()
  .nullable()
  .transform((text) => text ?? '');
export const Oid = z
  .object({ oid: Sha })
  .nullable()
  .transform((commit) => commit?.oid ?? null);

export const ACTOR = '{ __typename login ... on Bot { databaseId } ... on User { databaseId } }';
export const USER = '{ __typename login databaseId }';

/** Some fields are typed User even for a bot, and then keep the `[bot]` of its login. */
function toActorType(typename: string, login: string): Actor['type'] {
  if (typename === 'Bot' || login.endsWith('[bot]')) return 'Bot';
  return typename === 'User' ? 'User' : 'Other';
}

export const GraphActor = z
  .object({
    __typename: z.string().default('User'),
    login: z.string().default(''),
    databaseId: z.number().nullish(),
  })
  .transform(({ __typename, login, databaseId }): Actor => ({
    type: toActorType(__typename, login),
    id: databaseId ?? null,
    login: login.replace(/\[bot\]$/, ''),
  }));
export const MaybeActor = GraphActor.nullable();

const POST = `id fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;
const RawPost = z.object({
  id: z.string(),
  fullDatabaseId: Id,
  url: z.string(),
  body: z.string(),
  createdAt: Time,
  lastEditedAt: Time.nullable(),
  author: MaybeActor,
  editor: MaybeActor,
});

const toPost = (raw: z.infer<typeof RawPost>) => ({
  id: raw.fullDatabaseId,
  nodeId: raw.id,
  url: raw.url,
  author: raw.author,
  body: raw.body,
  at: raw.createdAt,
  lastEdit: raw.lastEditedAt === null ? null : { editor: raw.editor, at: raw.lastEditedAt },
});

export const COMMENT = POST;
export const Comment = RawPost.transform(toPost);

export const REVIEW = `${POST} state submittedAt authorCanPushToRepository commit { oid }`;
export const Review = RawPost.extend({
  state: ReviewState,
  submittedAt: Time.nullable(),
  authorCanPushToRepository: z.boolean(),
  commit: Oid,
}).transform((raw) => ({
  ...toPost(raw),
  at: raw.submittedAt ?? raw.createdAt,
  state: raw.state,
  commit: raw.commit,
  authorCanPush: raw.authorCanPushToRepository,
}));

export const REPLY = `${POST} state originalCommit { oid } pullRequestReview { fullDatabaseId }`;
export const Reply = RawPost.extend({
  state: z.string(),
  originalCommit: Oid,
  pullRequestReview: z.object({ fullDatabaseId: Id }).nullable(),
}).transform((raw) => ({
  ...toPost(raw),
  commit: raw.originalCommit,
  reviewId: raw.pullRequestReview?.fullDatabaseId ?? null,
  isPending: raw.state === 'PENDING',
}));

export const selectThread = (replies: number): string =>
  `id path line startLine originalLine originalStartLine isResolved resolvedBy ${USER} comments(first: ${replies}) { ${PAGE_INFO} nodes { ${REPLY} } }`;
const Line = z.number().nullable();
export const Thread = z
  .object({
    id: z.string(),
    path: z.string(),
    startLine: Line,
    line: Line,
    isResolved: z.boolean(),
    originalLine: Line,
    originalStartLine: Line,
    resolvedBy: MaybeActor,
    comments: pageSchema(Reply),
  })
  .transform(({ originalLine, originalStartLine, ...thread }) => {
    const originalLines: [number, number] | null =
      originalLine === null ? null : [originalStartLine ?? originalLine, originalLine];
    const outdated = thread.line === null && { line: originalLine, startLine: originalStartLine };
    return { ...thread, ...outdated, originalLines };
  });

export const COMMIT = `commit { oid committedDate author { user ${USER} } committer { user ${USER} } signature { isValid wasSignedByGitHub signer ${USER} } }`;
const GitActor = z
  .object({ user: MaybeActor })
  .nullable()
  .transform((actor) => actor?.user ?? null);
const Signature = z
  .object({ isValid: z.boolean(), wasSignedByGitHub: z.boolean(), signer: MaybeActor })
  .nullable();
export const Commit = z
  .object({
    commit: z.object({
      oid: Sha,
      committedDate: Time,
      author: GitActor,
      committer: GitActor,
      signature: Signature,
    }),
  })
  .transform(({ commit: { oid, committedDate, author, committer, signature } }) => ({
    sha: oid,
    committedAt: committedDate,
    author,
    committer,
    signature: signature?.isValid
      ? { byGitHub: signature.wasSignedByGitHub, signer: signature.signer }
      : null,
  }));

export const FILE = 'path changeType';
export const File = z
  .object({ path: z.string(), changeType: z.string() })
  .transform(({ path, changeType }) => ({
    path,
    isRenamed: changeType === 'RENAMED',
    previousPath: null,
  }));

export const REACTION = `content createdAt user ${USER}`;
export const Reaction = z
  .object({ content: z.string(), createdAt: Time, user: MaybeActor })
  .transform(({ createdAt, ...rest }) => ({ ...rest, at: createdAt }));

const EVENTS: Record<string, [type: z.infer<typeof EventType>, fields: string]> = {
  HeadRefForcePushedEvent: ['force-push', 'beforeCommit { oid }'],
  BaseRefChangedEvent: ['base-change', ''],
  AutomaticBaseChangeSucceededEvent: ['automatic-base-change', ''],
  ReadyForReviewEvent: ['ready', ''],
  ReopenedEvent: ['reopened', ''],
  ReviewRequestedEvent: [
    'review-request',
    'requestedReviewer { __typename ... on Bot { login databaseId } }',
  ],
  CommentDeletedEvent: ['comment-deleted', `deletedCommentAuthor ${ACTOR}`],
};
export const EVENT_TYPES = Object.keys(EVENTS)
  .map((name) => name.replace(/\B[A-Z]/g, '_$&').toUpperCase())
  .join(', ');
export const EVENT = `__typename ${Object.entries(EVENTS)
  .map(([name, [, fields]]) => `... on ${name} { createdAt actor ${ACTOR} ${fields} }`)
  .join(' ')}`;
export const Event = z
  .object({
    __typename: z
      .string()
      .transform((name) => EVENTS[name]?.[0])
      .pipe(EventType),
    createdAt: Time,
    actor: MaybeActor,
    beforeCommit: Oid.optional(),
    requestedReviewer: MaybeActor.optional(),
    deletedCommentAuthor: MaybeActor.optional(),
  })
  .transform((raw) => ({
    type: raw.__typename,
    at: raw.createdAt,
    actor: raw.actor,
    subject: raw.requestedReviewer ?? raw.deletedCommentAuthor ?? null,
    before: raw.beforeCommit ?? null,
  }));

export const CHECK_RUN = 'databaseId url name status conclusion externalId startedAt completedAt';
export const CheckRun = z.object({
  databaseId: z.number(),
  url: z.string(),
  name: z.string(),
  status: z.string(),
  conclusion: z.string().nullable(),
  externalId: orEmpty,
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
    description: orEmpty,
    createdAt: Time,
    creator: MaybeActor,
  })
  .transform(({ createdAt, state, ...rest }) => ({
    ...rest,
    state: state.toLowerCase(),
    at: createdAt,
  }));

export const REVISION = `editedAt deletedAt diff editor ${ACTOR}`;
export const Revision = z
  .object({
    editedAt: Time,
    deletedAt: Time.nullable(),
    diff: z.string().nullable(),
    editor: MaybeActor,
  })
  .transform(({ editedAt, deletedAt, diff, editor }) => ({
    editor,
    at: editedAt,
    body: deletedAt === null ? diff : null,
  }));

export const OPEN_PULL = 'number headRefOid isDraft';
export const OpenPull = z
  .object({ number: z.number(), headRefOid: Sha, isDraft: z.boolean() })
  .transform(({ headRefOid, ...rest }) => ({ ...rest, head: headRefOid }));
export type OpenPull = z.infer<typeof OpenPull>;
