import { z } from 'zod';
import { SEVERITIES } from '../../../core/reviewers/severity.js';
import { CATEGORIES, Exposure } from '../finding.js';
import { EVENTS } from '../rules/verdict.js';

export const LEDGER_VERSION = 1;

const Sha = z.string().regex(/^[0-9a-f]{40,64}$/);
const Place = z.object({ file: z.string(), line: z.number() });

/** A finding as it is carried from run to run. */
export const Tracked = Place.extend({
  id: z.string(),
  state: z.enum(['open', 'upheld', 'disputed', 'fixed', 'na', 'withdrawn', 'dropped']),
  category: z.enum(CATEGORIES),
  severity: z.enum(SEVERITIES),
  confidence: z.number().nullable(),
  exposure: Exposure.nullable(),
  description: z.string(),
  evidence: z.string(),
  fix: z.string(),
  alsoAffects: z.array(Place),
  /** `cut` is over the budget, and not yet shown. */
  placement: z.enum(['inline', 'body', 'cut']),
  /** The address of someone else's comment that makes the same point. */
  raisedIn: z.string().nullable(),
  thread: z.string().nullable(),
  /** The head at which its place and state were last established. */
  checkedAt: Sha,
  recheck: z.enum(['fixed', 'not_fixed', 'partially_fixed', 'na']).nullable(),
});

const Comment = z.object({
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
    ...(['planned', 'sending', 'drafted'] as const),
    ...(['published', 'edited', 'rejected', 'lost', 'skipped'] as const),
  ]),
  commentId: z.string().nullable(),
  /** What became of resolving its thread. */
  resolution: z.enum(['unconfirmed', 'resolved', 'reopened']).nullable(),
});

export const Entry = z.object({
  digest: z.string(),
  state: z.enum(['pending', 'uncertain', 'drafted', 'posted', 'partial', 'declined']),
  at: z.string(),
  head: Sha,
  mergeBase: Sha.nullable(),
  baseBranch: z.string(),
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
  findings: z.array(Tracked),
  /** Earlier findings, as this review left them. */
  updates: z.array(Tracked),
  judgements: z.array(
    z.object({
      finding: z.string(),
      key: z.string(),
      outcome: z.enum(['withdrawn', 'upheld', 'disputed']),
    }),
  ),
  body: z.string(),
  comments: z.array(Comment),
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
  reviews: z.array(Entry),
});

export type Tracked = z.infer<typeof Tracked>;
export type Reply = z.infer<typeof Reply>;
export type Entry = z.infer<typeof Entry>;
export type Ledger = z.infer<typeof Ledger>;

export const emptyLedger = (repo: string, pr: number): Ledger => ({
  v: LEDGER_VERSION,
  repo,
  pr,
  reviews: [],
});
