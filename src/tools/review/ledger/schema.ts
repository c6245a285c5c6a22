// The record of one pull request's reviews. Users have it on disk and inside posted reviews.
import { z } from 'zod';
import { EVENTS } from '../rules/verdict.js';
import { Sha, TrackedFinding } from '../terms/tracked.js';

export const LEDGER_VERSION = 1;

const DraftComment = z.object({
  finding: z.string(),
  path: z.string(),
  line: z.number(),
  body: z.string(),
  commentId: z.string().nullable(),
});

export const Reply = z.object({
  finding: z.string(),
  thread: z.string(),
  kind: z.enum(['fix', 'concession', 'rebuttal']),
  body: z.string(),
  /** Of the body as it was drafted, to tell whether a person edited it. */
  digest: z.string(),
  /** The pushback that it answers. */
  key: z.string().nullable(),
  /** `sending` is an intent whose result is not known yet. The last five are final. */
  status: z.enum([
    'planned',
    'sending',
    'drafted',
    'published',
    'edited',
    'rejected',
    'lost',
    'skipped',
  ]),
  commentId: z.string().nullable(),
  /** What became of resolving its thread. */
  resolution: z.enum(['unconfirmed', 'resolved', 'reopened']).nullable(),
});

/** One review: what was found, what is to be posted, and how far posting has come. */
export const LedgerEntry = z.object({
  digest: z.string(),
  state: z.enum(['pending', 'uncertain', 'drafted', 'posted', 'partial', 'declined']),
  at: z.string(),
  head: Sha,
  mergeBase: Sha.nullable(),
  baseBranch: z.string(),
  /** `same` reviews no code: the head has been reviewed, and only replies are judged. */
  mode: z.enum(['full', 'incremental', 'same']),
  /** Why a head was reviewed a second time. */
  reason: z.string().nullable(),
  prompts: z.string(),
  /** A digest of the models and options, to tell whether a saved draft answers a later request. */
  inputs: z.string(),
  coverage: z.enum(['full', 'lost', 'none']),
  verdict: z
    .object({
      event: z.enum(EVENTS),
      class: z.string(),
      reasons: z.array(z.string()),
      calibration: z.array(z.string()),
    })
    .nullable(),
  findings: z.array(TrackedFinding),
  /** Earlier findings, as this review left them. */
  updates: z.array(TrackedFinding),
  judgements: z.array(
    z.object({
      finding: z.string(),
      key: z.string(),
      outcome: z.enum(['withdrawn', 'upheld', 'disputed']),
    }),
  ),
  body: z.string(),
  comments: z.array(DraftComment),
  replies: z.array(Reply),
  receipt: z.object({ id: z.string(), nodeId: z.string(), url: z.string() }).nullable(),
  /** Interlock itself tried to submit it, so no person edited it first. */
  isAutomatic: z.boolean(),
  /** It is published but proves nothing: dismissed, emptied, or edited by someone else. */
  isVoid: z.boolean(),
});

export const Ledger = z.object({
  v: z.literal(LEDGER_VERSION),
  repo: z.string(),
  pr: z.number(),
  reviews: z.array(LedgerEntry),
});

export type DraftComment = z.infer<typeof DraftComment>;
export type Reply = z.infer<typeof Reply>;
export type LedgerEntry = z.infer<typeof LedgerEntry>;
export type Ledger = z.infer<typeof Ledger>;

export type ReviewMode = LedgerEntry['mode'];

export function createLedger(repo: string, pr: number): Ledger {
  return { v: LEDGER_VERSION, repo, pr, reviews: [] };
}
