import { z } from 'zod';
import { SEVERITIES } from '../../../core/reviewers/severity.js';
import { CATEGORIES, Exposure } from './finding.js';

export const Sha = z.string().regex(/^[0-9a-f]{40,64}$/);
const Place = z.object({ file: z.string(), line: z.number() });

/** A finding as it is carried from run to run. */
export const TrackedFinding = Place.extend({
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
  /** Why code discarded it unverified. It is then shown, and counts in no verdict as a finding. */
  discardedBecause: z.string().optional(),
});
export type TrackedFinding = z.infer<typeof TrackedFinding>;

export function isStanding({ state }: TrackedFinding): boolean {
  return state === 'open' || state === 'upheld' || state === 'disputed';
}

/** It stands, and nobody has argued it into doubt. Only such a finding counts in a verdict. */
export function isUnfixed({ state }: TrackedFinding): boolean {
  return state === 'open' || state === 'upheld';
}

/** It was fixed, or the code that it concerned is gone. */
export function isGone({ state }: TrackedFinding): boolean {
  return state === 'fixed' || state === 'na';
}

export function listTrackedPlaces({ file, line, alsoAffects }: TrackedFinding) {
  return [{ file, line }, ...alsoAffects];
}
