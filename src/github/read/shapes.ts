// GitHub's objects: for each, the fields that we ask for and the schema that turns the answer into ours.
import { z } from 'zod/mini';
import type { Actor } from '../../core/snapshot/schema.js';
import { EventType, ReviewState, Sha, Time } from '../../core/snapshot/values.js';
import { mapped, type Schema } from '../../lib/text/validation.js';

const Id = mapped(z.union([z.string(), z.number()]), String);
const orEmpty = mapped(z.nullable(z.string()), (text) => text ?? '');
export const Oid = mapped(z.nullable(z.object({ oid: Sha })), (commit) => commit?.oid ?? null);

export const PAGE = 'pageInfo { hasNextPage endCursor }';

export interface Page<T> {
  nodes: T[];
  /** The cursor of the next page. */
  next: string | null;
}

const PageInfo = z.union([
  z.object({ hasNextPage: z.literal(false) }),
  z.object({ hasNextPage: z.literal(true), endCursor: z.string() }),
]);

export function pageOf<T>(node: Schema<T>): Schema<Page<T>> {
  return mapped(z.object({ nodes: z.array(node), pageInfo: PageInfo }), ({ nodes, pageInfo }) => ({
    nodes,
    next: pageInfo.hasNextPage ? pageInfo.endCursor : null,
  }));
}

/** Follows a connection to its end. */
export async function allOf<T>(
  first: Page<T>,
  after: (cursor: string) => Promise<Page<T>>,
): Promise<T[]> {
  const nodes = [...first.nodes];
  for (let page = first; page.next !== null; nodes.push(...page.nodes))
    page = await after(page.next);
  return nodes;
}

export const ACTOR = '{ __typename login ... on Bot { databaseId } ... on User { databaseId } }';
const USER = '{ __typename login databaseId }';

/** Some fields are typed User even for a bot, and then keep the `[bot]` of its login. */
export const GraphActor = mapped(
  z.object({
    __typename: z._default(z.string(), 'User'),
    login: z._default(z.string(), ''),
    databaseId: z.nullish(z.number()),
  }),
  ({ __typename, login, databaseId }): Actor => ({
    type:
      __typename === 'Bot' || login.endsWith('[bot]')
        ? 'Bot'
        : __typename === 'User'
          ? 'User'
          : 'Other',
    id: databaseId ?? null,
    login: login.replace(/\[bot\]$/, ''),
  }),
);
const MaybeActor = z.nullable(GraphActor);

const POST = `id fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;
const RawPost = z.object({
  id: z.string(),
  fullDatabaseId: Id,
  url: z.string(),
  body: z.string(),
  createdAt: Time,
  lastEditedAt: z.nullable(Time),
  author: MaybeActor,
  editor: MaybeActor,
});

const postOf = (raw: z.infer<typeof RawPost>) => ({
  id: raw.fullDatabaseId,
  nodeId: raw.id,
  url: raw.url,
  author: raw.author,
  body: raw.body,
  at: raw.createdAt,
  lastEdit: raw.lastEditedAt === null ? null : { editor: raw.editor, at: raw.lastEditedAt },
});

export const COMMENT = POST;
export const Comment = mapped(RawPost, postOf);

export const REVIEW = `${POST} state submittedAt authorCanPushToRepository commit { oid }`;
export const Review = mapped(
  z.extend(RawPost, {
    state: ReviewState,
    submittedAt: z.nullable(Time),
    authorCanPushToRepository: z.boolean(),
    commit: Oid,
  }),
  (raw) => ({
    ...postOf(raw),
    at: raw.submittedAt ?? raw.createdAt,
    state: raw.state,
    commit: raw.commit,
    authorCanPush: raw.authorCanPushToRepository,
  }),
);

export const REPLY = `${POST} state originalCommit { oid } pullRequestReview { fullDatabaseId }`;
export const Reply = mapped(
  z.extend(RawPost, {
    state: z.string(),
    originalCommit: Oid,
    pullRequestReview: z.nullable(z.object({ fullDatabaseId: Id })),
  }),
  (raw) => ({
    ...postOf(raw),
    commit: raw.originalCommit,
    reviewId: raw.pullRequestReview?.fullDatabaseId ?? null,
    isPending: raw.state === 'PENDING',
  }),
);

export const THREAD = `id path line startLine originalLine originalStartLine isResolved resolvedBy ${USER} comments(first: 100) { ${PAGE} nodes { ${REPLY} } }`;
const Line = z.nullable(z.number());
export const Thread = mapped(
  z.object({
    id: z.string(),
    path: z.string(),
    startLine: Line,
    line: Line,
    isResolved: z.boolean(),
    originalLine: Line,
    originalStartLine: Line,
    resolvedBy: MaybeActor,
    comments: pageOf(Reply),
  }),
  ({ originalLine, originalStartLine, ...thread }) =>
    thread.line === null ? { ...thread, line: originalLine, startLine: originalStartLine } : thread,
);

export const COMMIT = `commit { oid committedDate author { user ${USER} } committer { user ${USER} } signature { isValid wasSignedByGitHub signer ${USER} } }`;
const GitActor = mapped(z.nullable(z.object({ user: MaybeActor })), (actor) => actor?.user ?? null);
const Signature = z.nullable(
  z.object({ isValid: z.boolean(), wasSignedByGitHub: z.boolean(), signer: MaybeActor }),
);
export const Commit = mapped(
  z.object({
    commit: z.object({
      oid: Sha,
      committedDate: Time,
      author: GitActor,
      committer: GitActor,
      signature: Signature,
    }),
  }),
  ({ commit: { oid, committedDate, author, committer, signature } }) => ({
    sha: oid,
    committedAt: committedDate,
    author,
    committer,
    signature: signature?.isValid
      ? { byGitHub: signature.wasSignedByGitHub, signer: signature.signer }
      : null,
  }),
);

export const FILE = 'path changeType';
export const File = mapped(
  z.object({ path: z.string(), changeType: z.string() }),
  ({ path, changeType }) => ({
    path,
    isRenamed: changeType === 'RENAMED',
    previousPath: null,
  }),
);

export const REACTION = `content createdAt user ${USER}`;
export const Reaction = mapped(
  z.object({ content: z.string(), createdAt: Time, user: MaybeActor }),
  ({ createdAt, ...rest }) => ({ ...rest, at: createdAt }),
);

const EVENTS: Record<string, [type: z.infer<typeof EventType>, fields: string]> = {
  HeadRefForcePushedEvent: ['force-push', 'beforeCommit { oid }'],
  BaseRefChangedEvent: ['base-change', ''],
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
export const Event = mapped(
  z.object({
    __typename: z.pipe(
      mapped(z.string(), (name) => EVENTS[name]?.[0]),
      EventType,
    ),
    createdAt: Time,
    actor: MaybeActor,
    beforeCommit: z.optional(Oid),
    requestedReviewer: z.optional(MaybeActor),
    deletedCommentAuthor: z.optional(MaybeActor),
  }),
  (raw) => ({
    type: raw.__typename,
    at: raw.createdAt,
    actor: raw.actor,
    subject: raw.requestedReviewer ?? raw.deletedCommentAuthor ?? null,
    before: raw.beforeCommit ?? null,
  }),
);

export const CHECK_RUN =
  'databaseId url name status conclusion title summary text externalId startedAt completedAt';
export const CheckRun = z.object({
  databaseId: z.number(),
  url: z.string(),
  name: z.string(),
  status: z.string(),
  conclusion: z.nullable(z.string()),
  title: orEmpty,
  summary: orEmpty,
  text: orEmpty,
  externalId: orEmpty,
  startedAt: z.nullable(Time),
  completedAt: z.nullable(Time),
});

export const STATUS = `context state description createdAt creator ${ACTOR}`;
export const Status = mapped(
  z.object({
    context: z.string(),
    state: z.string(),
    description: orEmpty,
    createdAt: Time,
    creator: MaybeActor,
  }),
  ({ createdAt, state, ...rest }) => ({
    ...rest,
    state: state.toLowerCase(),
    at: createdAt,
  }),
);

export const REVISION = `editedAt deletedAt diff editor ${ACTOR}`;
export const Revision = mapped(
  z.object({
    editedAt: Time,
    deletedAt: z.nullable(Time),
    diff: z.nullable(z.string()),
    editor: MaybeActor,
  }),
  ({ editedAt, deletedAt, diff, editor }) => ({
    editor,
    at: editedAt,
    body: deletedAt === null ? diff : null,
  }),
);

export const OPEN_PULL = 'number headRefOid isDraft';
export const OpenPull = mapped(
  z.object({ number: z.number(), headRefOid: Sha, isDraft: z.boolean() }),
  ({ headRefOid, ...rest }) => ({ ...rest, head: headRefOid }),
);
export type OpenPull = z.infer<typeof OpenPull>;
