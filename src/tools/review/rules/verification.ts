// Turns what the verifier said of a candidate into a finding or a rejection.
import type { Verification } from '../terms/answers.js';
import type { Candidate, Finding, Objection, Rejection } from '../terms/finding.js';
import { checkCitedRule, citesRule, type ReviewScope } from './guards.js';
import { governsPath } from './instructions.js';
import { containsQuotation, findFilesWithRule } from './quotes.js';

const MIN_CONFIDENCE = 80;
const MIN_CRITICAL_CONFIDENCE = 60;
const MAX_UNPROVED_CONFIDENCE = 25;
const EXTERNAL_CLAIMS: readonly string[] = ['external_fact', 'deprecation', 'package_version'];

function findObjection(
  candidate: Candidate,
  verification: Verification,
  scope: ReviewScope,
): Objection | null {
  const { validation_reasoning: reasoning, adjusted_confidence: confidence } = verification;
  const exceptions = findFilesWithRule(scope.instructions, verification.exception_clause);
  if (exceptions.some(({ path }) => governsPath(path, candidate.file))) {
    return { by: 'G6', why: "the project's rules make an exception for it" };
  }
  if (!verification.validated) return { by: 'verifier', why: reasoning };
  if (verification.low_signal) return { by: 'G9', why: reasoning };
  if (verification.contradicts_earlier_advice && !verification.new_proof?.trim()) {
    return { by: 'G11', why: 'it contradicts earlier advice without new proof' };
  }
  const floor = candidate.severity === 'critical' ? MIN_CRITICAL_CONFIDENCE : MIN_CONFIDENCE;
  if (confidence < floor) {
    return { by: 'confidence', why: `confidence ${confidence} is under ${floor}` };
  }
  if (citesRule(candidate) || verification.claim_type === 'claude_md') {
    return checkCitedRule(candidate, scope);
  }
  return null;
}

/** G5: a model's memory proves nothing about the world outside the repository. */
function rejectUnproved(
  candidate: Candidate,
  verification: Verification,
  toolOutput: readonly string[],
): Rejection | null {
  const { claim_type, contradicted, tool_proof, adjusted_confidence } = verification;
  const isExternal =
    EXTERNAL_CLAIMS.includes(candidate.claim_type) || EXTERNAL_CLAIMS.includes(claim_type);
  if (!isExternal) return null;
  if (!contradicted && toolOutput.some((text) => containsQuotation(text, tool_proof))) return null;
  return {
    by: 'G5',
    why: contradicted ? 'a tool contradicted it' : 'no tool confirmed it',
    isUnverified: !contradicted && !verification.low_signal,
    candidate: {
      ...candidate,
      confidence: contradicted ? 0 : Math.min(MAX_UNPROVED_CONFIDENCE, adjusted_confidence),
      description: `[unverified] ${candidate.description}`,
    },
  };
}

/** G7: a security finding is graded by its exposure, which the verifier has looked up. */
function regradeByExposure(candidate: Candidate, verification: Verification): Candidate {
  const { exposure, severity, validation_reasoning } = verification;
  if (candidate.category !== 'SEC' || !exposure) return candidate;
  if (!severity || severity === candidate.severity) return { ...candidate, exposure };
  return { ...candidate, exposure, severity, severityReason: validation_reasoning };
}

export function hasFix({ suggestion }: Candidate): boolean {
  return Boolean(suggestion?.trim());
}

/** `toolOutput` is the text of the repository that the verifier's tools returned. */
export function applyVerification(
  reported: Candidate,
  verification: Verification,
  toolOutput: readonly string[],
  scope: ReviewScope,
): Finding | Rejection {
  const candidate = regradeByExposure(reported, verification);
  const rejection = rejectUnproved(candidate, verification, toolOutput);
  if (rejection) return rejection;
  const objection = findObjection(candidate, verification, scope);
  if (objection) {
    return {
      ...objection,
      candidate: { ...candidate, confidence: verification.adjusted_confidence },
    };
  }
  const hasCodeFix = hasFix(candidate) && candidate.suggestion_type === 'code';
  return {
    ...candidate,
    suggestion: hasFix(candidate) ? candidate.suggestion : verification.fix,
    suggestion_type: hasCodeFix ? 'code' : 'description',
    follows_earlier_advice: verification.follows_earlier_advice,
    validated: true,
    validation_reasoning: verification.validation_reasoning,
    adjusted_confidence: verification.adjusted_confidence,
    also_affects: [],
    dedup_layer_applied: null,
    batched: false,
    batch_key: null,
    batch_files: [],
  };
}
