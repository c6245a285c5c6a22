// Phase 3: code checks what it can, and the verifier tries to refute the rest.
import type { Candidate, Finding, Rejection } from '../finding.js';
import type { Agents } from '../model/agents.js';
import { Checks, unanswered, type Check } from '../model/answers.js';
import { mergeRepeats } from '../rules/duplicates.js';
import { screen, spanOf } from '../rules/guards.js';
import { conclude, hasFix } from '../rules/verification.js';
import { adviceIn, codeAt, inBatches } from './excerpts.js';
import type { History, Subject } from './subject.js';

const FINDINGS_AT_ONCE = 10;

export interface Verified {
  findings: Finding[];
  rejected: Rejection[];
  /** How many findings survived, before the verifier's repeats were merged. */
  survived: number;
  /** How many security findings were graded anew by their exposure. */
  regraded: number;
}

/** A finding cannot be published without a fix. */
function withoutFix(batch: readonly Candidate[], checks: readonly Check[]): string | null {
  const lacking = checks.find(({ id, validated, fix }) =>
    batch.some(
      (candidate) =>
        candidate.id === id &&
        validated &&
        !candidate.raised_in &&
        !hasFix(candidate) &&
        !fix?.trim(),
    ),
  );
  return lacking ? `${lacking.id} is confirmed and has no suggestion, so it needs a fix` : null;
}

async function verifyBatch(
  agents: Agents,
  subject: Subject,
  history: History,
  batch: readonly Candidate[],
) {
  const findings = await Promise.all(
    batch.map(async (candidate) => ({
      ...candidate,
      code: await codeAt(subject.tree, candidate.file, ...spanOf(candidate)),
    })),
  );
  const advice = adviceIn(history.findings);
  const answered = await agents.ask({
    agent: 'evidence-verifier',
    data: { instructions: subject.instructions, earlier_findings: advice, findings },
    answer: Checks,
    fault: ({ checks }) =>
      unanswered(
        batch.map(({ id }) => id),
        checks,
      ) ?? withoutFix(batch, checks),
    files: batch.map(({ file }) => file),
  });
  return batch.map((candidate) => {
    const said = answered?.answer.checks.find(({ id }) => id === candidate.id);
    if (!answered || !said) {
      const outcome: Rejection = { by: 'verifier', why: 'it was never verified', candidate };
      return { candidate, outcome, original: null };
    }
    // Where no advice was given, none was followed or contradicted.
    const check =
      advice.length > 0
        ? said
        : { ...said, follows_earlier_advice: false, contradicts_earlier_advice: false };
    const outcome = conclude(candidate, { check, toolOutput: answered.toolOutput }, subject);
    return { candidate, outcome, original: check.duplicate_of };
  });
}

export async function verify(
  agents: Agents,
  subject: Subject,
  history: History,
  candidates: readonly Candidate[],
): Promise<Verified> {
  const screened = await Promise.all(
    candidates.map(async (candidate) => ({
      candidate,
      objection: screen(candidate, await subject.tree.lines(candidate.file), subject),
    })),
  );
  // Neighbours go to the same verifier, which can then see that they repeat each other.
  const plausible = screened
    .flatMap(({ candidate, objection }) => (objection ? [] : candidate))
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const batches = inBatches(plausible, FINDINGS_AT_ONCE);
  const results = (
    await Promise.all(batches.map((batch) => verifyBatch(agents, subject, history, batch)))
  ).flat();

  const findings = results.flatMap(({ outcome }) => ('validated' in outcome ? outcome : []));
  const repeats = results.flatMap(({ candidate, original }) =>
    original ? [[candidate.id, original] as const] : [],
  );
  return {
    findings: mergeRepeats(findings, new Map(repeats)),
    rejected: [
      ...screened.flatMap(({ candidate, objection }) =>
        objection ? { ...objection, candidate } : [],
      ),
      ...results.flatMap(({ outcome }) => ('by' in outcome ? outcome : [])),
    ],
    survived: findings.length,
    regraded: results.filter(
      ({ candidate, outcome }) => 'validated' in outcome && outcome.severity !== candidate.severity,
    ).length,
  };
}
