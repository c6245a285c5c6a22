// The events of a pull request's timeline that bear on a verdict.
import { z } from 'zod';
import { EventType, Time } from '../../../core/snapshot/schema.js';
import { ACTOR, MaybeActor } from './actors.js';
import { Oid } from './scalars.js';

/** By GitHub's name: our name for each event, and the fields that only it has. */
const EVENTS: Record<string, { type: z.infer<typeof EventType>; fields?: string }> = {
  HeadRefForcePushedEvent: { type: 'force-push', fields: 'beforeCommit { oid }' },
  BaseRefChangedEvent: { type: 'base-change' },
  AutomaticBaseChangeSucceededEvent: { type: 'automatic-base-change' },
  ReadyForReviewEvent: { type: 'ready' },
  ReopenedEvent: { type: 'reopened' },
  ReviewRequestedEvent: {
    type: 'review-request',
    fields: 'requestedReviewer { __typename ... on Bot { login databaseId } }',
  },
  CommentDeletedEvent: { type: 'comment-deleted', fields: `deletedCommentAuthor ${ACTOR}` },
};

/** As `itemTypes` spells them, such as `REOPENED_EVENT`. */
export const EVENT_TYPES = Object.keys(EVENTS)
  .map((name) => name.replace(/\B[A-Z]/g, '_$&').toUpperCase())
  .join(', ');
const EVENT_FRAGMENTS = Object.entries(EVENTS).map(
  ([name, { fields = '' }]) => `... on ${name} { createdAt actor ${ACTOR} ${fields} }`,
);
export const EVENT = `__typename ${EVENT_FRAGMENTS.join(' ')}`;
export const Event = z
  .object({
    __typename: z
      .string()
      .transform((name) => EVENTS[name]?.type)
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
