// What a snapshot shares with GitHub's answers. A live run needs no more of the snapshot's schema than this.
import { z } from 'zod';

export const SNAPSHOT_VERSION = 1;

export const Time = z.iso.datetime({ offset: true });
export const Sha = z.string().regex(/^[0-9a-f]{40,64}$/);

export const PullState = z.enum(['OPEN', 'CLOSED', 'MERGED']);
export const ReviewState = z.enum([
  'PENDING',
  'COMMENTED',
  'APPROVED',
  'CHANGES_REQUESTED',
  'DISMISSED',
]);
export const EventType = z.enum([
  'force-push',
  'base-change',
  'ready',
  'reopened',
  'review-request',
  'comment-deleted',
]);
