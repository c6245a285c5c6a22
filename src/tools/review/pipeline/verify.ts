// Phase 3: code checks what it can, and the verifier tries to refute the rest.
import type { Tree } from '../checkout/tree.js';
import type { Agents } from '../model/agents.js';
import { checkEachAnswered } from '../model/json.js';
import { mergeRepeats } from '../rules/duplicates.js';
import { getSpan, screenCandidate } from '../rules/guards.js';
import { applyVerification, hasFix } from '../rules/verification.js';
import { VerificationsAnswer, type Verification } from '../terms/answers.js';
import type { Candidate, Finding, Place, Rejection } from '../terms/finding.js';
import type { Change, ReviewHistory } from './change.js';
import { listEarlierAdvice, readExcerpt, splitIntoBatches } from './excerpts.js';

const MAX_CANDIDATES_PER_AGENT = 10;

export interface VerifiedCandidates {
  findings: Finding[];
  rejected: Rejection[];
  /** How many findings survived, before the verifier's repeats were merged. */
  survived: number;
  /** How many security findings were graded anew by their exposure. */
  regraded: number;
}

interface VerifierResult {
  candidate: Candidate;
  outcome: Finding | Rejection;
  /** The id of the candidate that the verifier says this one repeats. */
  originalId: string | null;
}

/** A finding cannot be published without a fix. */
function checkEachHasFix(
  batch: readonly Candidate[],
  verifications: readonly Verification[],
): string | null {
  for (const { id, validated, fix } of verifications) {
    const candidate = batch.find((other) => other.id === id);
    if (!candidate || !validated || candidate.raised_in) continue;
    if (!hasFix(candidate) && !fix?.trim()) {
      return `${id} is confirmed and has no suggestion, so it needs a fix`;
    }
  }
  return null;
}

async function attachCode(candidate: Candidate, tree: Tree) {
  const [from, to] = getSpan(candidate);
  return { ...candidate, code: await readExcerpt(tree, candidate.file, from, to) };
}

async function verifyBatch(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
  batch: readonly Candidate[],
): Promise<VerifierResult[]> {
  const findings = await Promise.all(batch.map((candidate) => attachCode(candidate, change.tree)));
  const advice = listEarlierAdvice(history.findings);
  const result = await agents.ask({
    agent: 'evidence-verifier',
    data: { instructions: change.instructions, earlier_findings: advice, findings },
    answer: VerificationsAnswer,
    findFault: ({ checks }) => checkEachAnswered(batch, checks) ?? checkEachHasFix(batch, checks),
    files: batch.map(({ file }) => file),
  });

  return batch.map((candidate): VerifierResult => {
    let verification = result?.answer.checks.find(({ id }) => id === candidate.id);
    if (!result || !verification) {
      const outcome: Rejection = { by: 'verifier', why: 'it was never verified', candidate };
      return { candidate, outcome, originalId: null };
    }
    // Where no advice was given, none was followed or contradicted.
    if (advice.length === 0) {
      verification = {
        ...verification,
        follows_earlier_advice: false,
        contradicts_earlier_advice: false,
      };
    }
    const outcome = applyVerification(candidate, verification, result.toolOutput, change);
    return { candidate, outcome, originalId: verification.duplicate_of };
  });
}

function comparePlaces(a: Place, b: Place): number {
  if (a.file === b.file) return a.line - b.line;
  return a.file < b.file ? -1 : 1;
}

async function screenCandidates(candidates: readonly Candidate[], change: Change) {
  const files = await Promise.all(candidates.map(({ file }) => change.tree.readLines(file)));
  const plausible: Candidate[] = [];
  const rejected: Rejection[] = [];
  for (const [index, candidate] of candidates.entries()) {
    const objection = screenCandidate(candidate, files[index] ?? null, change);
    if (objection) {
      rejected.push({ ...objection, candidate });
    } else {
      plausible.push(candidate);
    }
  }
  return { plausible, rejected };
}

export async function verifyCandidates(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
  candidates: readonly Candidate[],
): Promise<VerifiedCandidates> {
  const { plausible, rejected } = await screenCandidates(candidates, change);
  // Neighbours go to the same verifier, which can then see that they repeat each other.
  const batches = splitIntoBatches(plausible.sort(comparePlaces), MAX_CANDIDATES_PER_AGENT);
  const results = await Promise.all(
    batches.map((batch) => verifyBatch(agents, change, history, batch)),
  );

  const findings: Finding[] = [];
  const originalIds = new Map<string, string>();
  let regraded = 0;
  for (const { candidate, outcome, originalId } of results.flat()) {
    if ('by' in outcome) {
      rejected.push(outcome);
      continue;
    }
    findings.push(outcome);
    if (originalId) originalIds.set(candidate.id, originalId);
    if (outcome.severity !== candidate.severity) regraded++;
  }
  return {
    findings: mergeRepeats(findings, originalIds),
    rejected,
    survived: findings.length,
    regraded,
  };
}
