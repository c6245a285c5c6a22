// Phase 3: code checks what it can, and the verifier tries to refute the rest.
import { clip } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import { formatFileDiff } from '../diff/format.js';
import { findFile } from '../diff/lines.js';
import { findUsedRemoval } from '../diff/removals.js';
import type { Agents } from '../model/agents.js';
import { checkEachAnswered } from '../model/json.js';
import type { AgentTask } from '../model/task.js';
import { mergeRepeats } from '../rules/duplicates.js';
import { getSpan, screenCandidate } from '../rules/guards.js';
import { CONTEXT_LINES } from '../rules/quotes.js';
import { applyVerification, hasFix } from '../rules/verification.js';
import { type Verification, VerificationsAnswer } from '../terms/answers.js';
import type { Candidate, Finding, Place, Rejection } from '../terms/finding.js';
import type { Change, ReviewHistory } from './change.js';
import {
  clipIntent,
  halveBatch,
  listEarlierAdvice,
  readExcerpt,
  splitIntoBatches,
} from './excerpts.js';

const MAX_CANDIDATES_PER_AGENT = 10;
const MAX_DIFF_EXCERPT_CHARACTERS = 6000;

export interface VerifiedCandidates {
  findings: Finding[];
  rejected: Rejection[];
  /** Those of `rejected` against which no verifier spoke. */
  rejectedByCode: Rejection[];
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

/** What the change did around a candidate, and to whatever it uses that is gone. */
function listDiffExcerpts(candidate: Candidate, { files, filesToRead }: Change): string[] {
  const [from, to] = getSpan(candidate);
  const excerpts = [];
  // On a re-review, what one push removed may be what an earlier one added.
  for (const diff of [files, filesToRead]) {
    const changed = findFile(diff, candidate.file);
    if (changed) excerpts.push(formatFileDiff(changed, from - CONTEXT_LINES, to + CONTEXT_LINES));
  }
  const removal = findUsedRemoval(candidate.evidence, files);
  if (removal) excerpts.push(formatFileDiff(removal));
  return excerpts.map((text) => clip(text, MAX_DIFF_EXCERPT_CHARACTERS));
}

async function createVerifierTask(
  batch: readonly Candidate[],
  change: Change,
  history: ReviewHistory,
): Promise<AgentTask<{ checks: Verification[] }>> {
  const excerpts = new Set(batch.flatMap((candidate) => listDiffExcerpts(candidate, change)));
  return {
    agent: 'evidence-verifier',
    data: {
      intent: clipIntent(change),
      instructions: change.instructions,
      earlier_findings: listEarlierAdvice(history.findings),
      diff: [...excerpts].join('\n'),
      findings: await Promise.all(batch.map((candidate) => attachCode(candidate, change.tree))),
    },
    answer: VerificationsAnswer,
    findFault: ({ checks }) => checkEachAnswered(batch, checks) ?? checkEachHasFix(batch, checks),
    files: batch.map(({ file }) => file),
  };
}

async function verifyBatch(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
  batch: readonly Candidate[],
): Promise<VerifierResult[]> {
  const advice = listEarlierAdvice(history.findings);
  const pieces = await agents.askInPieces(batch, {
    createTask: (candidates) => createVerifierTask(candidates, change, history),
    divide: halveBatch,
  });

  return batch.map((candidate): VerifierResult => {
    const result = pieces.find(({ input }) => input.includes(candidate))?.result;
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
    const screened = screenCandidate(candidate, files[index] ?? null, change);
    if ('by' in screened) {
      rejected.push(screened);
    } else {
      plausible.push(screened);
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

  const rejectedByCode = [...rejected];
  const findings: Finding[] = [];
  const originalIds = new Map<string, string>();
  let regraded = 0;
  for (const { candidate, outcome, originalId } of results.flat()) {
    if ('by' in outcome) {
      rejected.push(outcome);
      // The verifier confirmed it, and code then missed the rule that it cites.
      if (outcome.by === 'evidence') rejectedByCode.push(outcome);
      continue;
    }
    findings.push(outcome);
    if (originalId) originalIds.set(candidate.id, originalId);
    if (outcome.severity !== candidate.severity) regraded++;
  }
  return {
    findings: mergeRepeats(findings, originalIds),
    rejected,
    rejectedByCode,
    survived: findings.length,
    regraded,
  };
}
