// Decisions given as flags, for scripts.
import { UsageError } from '../../../lib/terminal/exit.js';
import type { Candidate } from '../files/candidates.js';
import type { Case } from '../files/cases.js';
import { buildAcceptedCase, type BugFlags } from './accept.js';
import type { Decisions } from './decisions.js';

const MIN_SHA_DIGITS = 7;

export interface DecisionFlags extends BugFlags {
  accept?: string[];
  acceptClean?: boolean;
  drop?: string[];
}

/** By its id, or by the start of its head. */
function findCandidate(candidates: readonly Candidate[], name: string): Candidate {
  let found = candidates.find(({ id }) => id === name);
  if (!found && name.length >= MIN_SHA_DIGITS) {
    found = candidates.find(({ head }) => head.startsWith(name.toLowerCase()));
  }
  if (found) return found;
  throw new UsageError(
    `There is no candidate ${name}. \`interlock eval confirm --list\` shows the undecided ones.`,
  );
}

/** Checks every decision and writes none, so that a mistake in one leaves the files as they were. */
export async function planDecisions(
  candidates: readonly Candidate[],
  decisions: Decisions,
  flags: DecisionFlags,
): Promise<{ cases: Case[]; dropped: Candidate[] }> {
  const accepted = (flags.accept ?? []).map((name) => findCandidate(candidates, name));
  const dropped = (flags.drop ?? []).map((name) => findCandidate(candidates, name));
  const inBoth = accepted.find((candidate) => dropped.includes(candidate));
  if (inBoth) throw new UsageError(`${inBoth.id} cannot be both accepted and dropped.`);

  const cases: Case[] = [];
  for (const candidate of accepted) cases.push(await buildAcceptedCase(candidate, flags));
  if (flags.acceptClean) {
    for (const candidate of decisions.listUndecided(candidates)) {
      const isNamed = accepted.includes(candidate) || dropped.includes(candidate);
      if (candidate.kind !== 'clean' || isNamed) continue;
      cases.push(await buildAcceptedCase(candidate, { dir: flags.dir }));
    }
  }
  return { cases, dropped };
}
