// Comments, reviews and threads, with their reactions and earlier revisions.
import { z } from 'zod';
import { ReviewState, Time } from '../../../core/snapshot/schema.js';
import { PAGE_INFO, pageSchema } from '../../paging.js';
import { ACTOR, MaybeActor, USER } from './actors.js';
import { Oid } from './scalars.js';

const Id = z.union([z.string(), z.number()]).transform(String);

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
    if (thread.line !== null) return { ...thread, originalLines };
    // An outdated thread has no line in today's diff.
    return { ...thread, line: originalLine, startLine: originalStartLine, originalLines };
  });

export const REACTION = `content createdAt user ${USER}`;
export const Reaction = z
  .object({ content: z.string(), createdAt: Time, user: MaybeActor })
  .transform(({ createdAt, ...rest }) => ({ ...rest, at: createdAt }));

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
