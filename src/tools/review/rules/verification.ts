// Turns what the verifier said of a candidate into a finding or a rejection.
import type { Candidate, Finding, Objection, Rejection } from '../finding.js';
import type { Check } from '../model/answers.js';
import { claimsRule, ruleObjection, type Scope } from './guards.js';
import { governs } from './instructions.js';
import { filesStating, quotes } from './quotes.js';

const UNPROVED_CONFIDENCE = 25;
const EXTERNAL: readonly string[] = ['external_fact', 'deprecation', 'package_version'];

export interface Verification {
  check: Check;
  /** The text of the repository that the verifier's tools returned. */
  toolOutput: readonly string[];
}

function objectionTo(candidate: Candidate, check: Check, scope: Scope): Objection | null {
  const isRuleClaim = claimsRule(candidate) || check.claim_type === 'claude_md';
  const excepted = filesStating(scope.instructions, check.exception_clause).some(({ path }) =>
    governs(path, candidate.file),
  );
  const floor = candidate.severity === 'critical' ? 60 : 80;
  if (excepted) return { by: 'G6', why: "the project's rules make an exception for it" };
  if (!check.validated) return { by: 'verifier', why: check.validation_reasoning };
  if (check.low_signal) return { by: 'G9', why: check.validation_reasoning };
  if (check.contradicts_earlier_advice && !check.new_proof?.trim())
    return { by: 'G11', why: 'it contradicts earlier advice without new proof' };
  if (check.adjusted_confidence < floor)
    return { by: 'confidence', why: `confidence ${check.adjusted_confidence} is under ${floor}` };
  return isRuleClaim ? ruleObjection(candidate, scope) : null;
}

/** G5: a model's memory proves nothing about the world outside the repository. */
function unproved(candidate: Candidate, { check, toolOutput }: Verification): Rejection | null {
  if (!EXTERNAL.includes(candidate.claim_type) && !EXTERNAL.includes(check.claim_type)) return null;
  if (!check.contradicted && toolOutput.some((text) => quotes(text, check.tool_proof))) return null;
  const ceiling = check.contradicted ? 0 : UNPROVED_CONFIDENCE;
  return {
    by: 'G5',
    why: check.contradicted ? 'a tool contradicted it' : 'no tool confirmed it',
    candidate: {
      ...candidate,
      confidence: Math.min(ceiling, check.adjusted_confidence),
      description: `[unverified] ${candidate.description}`,
    },
  };
}

/** G7: a security finding is graded by its exposure, which the verifier has looked up. */
function calibrated(candidate: Candidate, check: Check): Candidate {
  if (candidate.category !== 'SEC') return candidate;
  const exposure = check.exposure ?? candidate.exposure;
  return check.exposure && check.severity && check.severity !== candidate.severity
    ? {
        ...candidate,
        exposure,
        severity: check.severity,
        severityReason: check.validation_reasoning,
      }
    : { ...candidate, exposure };
}

export const hasFix = ({ suggestion }: Candidate): boolean => Boolean(suggestion?.trim());

export function conclude(
  reported: Candidate,
  verification: Verification,
  scope: Scope,
): Finding | Rejection {
  const { check } = verification;
  const candidate = calibrated(reported, check);
  const rejection = unproved(candidate, verification);
  if (rejection) return rejection;
  const objection = objectionTo(candidate, check, scope);
  if (objection)
    return { ...objection, candidate: { ...candidate, confidence: check.adjusted_confidence } };
  return {
    ...candidate,
    suggestion: hasFix(candidate) ? candidate.suggestion : check.fix,
    suggestion_type:
      hasFix(candidate) && candidate.suggestion_type === 'code' ? 'code' : 'description',
    follows_earlier_advice: check.follows_earlier_advice,
    validated: true,
    validation_reasoning: check.validation_reasoning,
    adjusted_confidence: check.adjusted_confidence,
    also_affects: [],
    dedup_layer_applied: null,
    batched: false,
    batch_key: null,
    batch_files: [],
  };
}
