// Whether the head has had the review that the settings ask for.
import type { Facts } from '../facts/facts.js';
import { findExemption } from './exemptions.js';
import type { Proof } from './progress.js';
import type { ReviewerStatus } from './status.js';

export type Proofs = readonly [Proof, ...Proof[]];

export type Completion =
  | { isDone: true; proofs: Proofs; standIn: string | undefined }
  /** `fallbacks` are those that may still stand in, in order. */
  | { isDone: false; outstanding: ReviewerStatus[]; fallbacks: ReviewerStatus[] };

const findProof = ({ progress }: ReviewerStatus): Proof | undefined =>
  progress.state === 'finished' ? progress.proof : undefined;

export function findCompletion(statuses: readonly ReviewerStatus[], facts: Facts): Completion {
  const { settings } = facts;
  const reviewers = statuses.filter(({ role }) => role === 'reviewer');
  const fallbacks = settings.fallback.flatMap((name) =>
    statuses.filter((status) => status.name === name),
  );
  const isEnough = (outstanding: readonly ReviewerStatus[]) =>
    settings.require === 'all' ? outstanding.length === 0 : outstanding.length < reviewers.length;

  const proofs = reviewers.flatMap((status) => findProof(status) ?? []);
  let outstanding = reviewers.filter((status) => !findProof(status));
  const [first, ...others] = proofs;
  if (first && isEnough(outstanding)) {
    return { isDone: true, proofs: [first, ...others], standIn: undefined };
  }

  const exemption = findExemption(facts);
  if (exemption) return { isDone: true, proofs: [exemption], standIn: undefined };

  const standIn = fallbacks.find(findProof);
  const standInProof = standIn && findProof(standIn);
  if (standInProof) {
    outstanding = outstanding.filter(({ fallbackApplies }) => !fallbackApplies);
    if (isEnough(outstanding)) {
      return { isDone: true, proofs: [standInProof, ...proofs], standIn: standIn.name };
    }
  }
  const available = fallbacks.filter(
    (status) => status.progress.state !== 'refused' && !outstanding.includes(status),
  );
  return { isDone: false, outstanding, fallbacks: available };
}
