// Whether the head has had the review that the settings ask for.
import type { Settings } from '../../config/settings.js';
import type { Proof } from './progress.js';
import type { ReviewerStatus } from './status.js';

export type Proofs = readonly [Proof, ...Proof[]];

export type Completion =
  | { isDone: true; proofs: Proofs; standIn: string | undefined }
  /** `fallbacks` are those that may still stand in, in order. */
  | { isDone: false; outstanding: ReviewerStatus[]; fallbacks: ReviewerStatus[] };

const listProofs = ({ progress }: ReviewerStatus): Proof[] =>
  progress.state === 'finished' ? [progress.proof] : [];

export function findCompletion(
  statuses: readonly ReviewerStatus[],
  settings: Pick<Settings, 'require' | 'fallback'>,
  exemption: () => Proof | undefined,
): Completion {
  const reviewers = statuses.filter(({ role }) => role === 'reviewer');
  const fallbacks = settings.fallback.flatMap((name) =>
    statuses.filter((status) => status.name === name),
  );
  const unfinished = reviewers.filter((status) => !listProofs(status).length);
  const isEnough = (outstanding: readonly ReviewerStatus[]) =>
    settings.require === 'all' ? !outstanding.length : outstanding.length < reviewers.length;

  const [first, ...others] = reviewers.flatMap(listProofs);
  if (first && isEnough(unfinished))
    return { isDone: true, proofs: [first, ...others], standIn: undefined };

  const exempt = exemption();
  if (exempt) return { isDone: true, proofs: [exempt], standIn: undefined };

  const standIn = fallbacks.find((status) => listProofs(status).length);
  const [standInProof] = standIn ? listProofs(standIn) : [];
  const outstanding = unfinished.filter(
    ({ fallbackApplies: hasLapsed }) => !(standInProof && hasLapsed),
  );
  if (standInProof && isEnough(outstanding))
    return {
      isDone: true,
      proofs: [standInProof, ...reviewers.flatMap(listProofs)],
      standIn: standIn?.name,
    };

  return {
    isDone: false,
    outstanding,
    fallbacks: fallbacks.filter(
      (status) => status.progress.state !== 'refused' && !outstanding.includes(status),
    ),
  };
}
