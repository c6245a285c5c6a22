// Facts that cost a request are fetched only once a judgement has asked for them.
import { isComplete, type MissingFacts } from '../core/gate/facts/facts.js';
import type { Snapshot } from '../core/snapshot/schema.js';

// Each round can uncover more: a history holds a finding, which needs a patch. What is never found counts against a pass.
const MAX_ROUNDS = 30;

/** Judges, fetches what was missing, and judges again until nothing is. */
export async function judgeWithFacts<T extends { missing: MissingFacts }>(
  first: Snapshot,
  judgeSnapshot: (snapshot: Snapshot) => T,
  supply: (snapshot: Snapshot, missing: MissingFacts) => Promise<Snapshot>,
): Promise<{ snapshot: Snapshot; judgement: T }> {
  let snapshot = first;
  let judgement = judgeSnapshot(snapshot);
  for (let round = 0; round < MAX_ROUNDS && !isComplete(judgement.missing); round++) {
    snapshot = await supply(snapshot, judgement.missing);
    judgement = judgeSnapshot(snapshot);
  }
  return { snapshot, judgement };
}
