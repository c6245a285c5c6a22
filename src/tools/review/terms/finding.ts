// A finding on its way through one run: a claim, then a candidate, then a finding or a rejection.
// The fields in snake case are those of the models' answers and of `--json`.
import { z } from 'zod';
import {
  parseSeverity,
  rankSeverity,
  SEVERITIES,
  type Severity,
} from '../../../core/reviewers/severity.js';
import { digest } from '../../../lib/text/digest.js';

export const CATEGORIES = ['BUG', 'SEC', 'PERF', 'CONV', 'ARCH', 'TEST'] as const;
export type Category = (typeof CATEGORIES)[number];

/** A field that a model may leave out. Its schema still asks for it, as strict mode demands. */
export const orNull = <T extends z.ZodType>(schema: T) => schema.nullable().default(null);

export const Grade = z.preprocess(
  (word) => (typeof word === 'string' ? (parseSeverity(word) ?? word) : word),
  z.enum(SEVERITIES),
);
// Whole numbers only: 0.9 meant as 90% must be repaired, not read as almost no confidence.
export const Confidence = z.int().min(0).max(100);
export const ClaimType = z.enum([
  'code_logic',
  'claude_md',
  'external_fact',
  'deprecation',
  'package_version',
]);
export const Exposure = z.enum(['public', 'internal']);
const Reason = z.string().trim().min(1);

/**
 * A defect as a reviewing agent reports it. Nothing in it has been checked. A model writes the fields
 * in this order, so the reasons stand before the grades that should follow from them.
 */
export const Claim = z.object({
  file: z.string(),
  // A deleted file has no line. The quotation decides the place anyway.
  line: z.int().min(0),
  end_line: orNull(z.int().min(0)),
  evidence: z.string(),
  description: z.string(),
  category: z.enum(CATEGORIES),
  claim_type: ClaimType,
  claude_md_ref: orNull(z.string()),
  claude_md_path: orNull(z.string()),
  impact: z.object({
    consequence: Reason,
    path: Reason,
    variants: z.string(),
    recovery: z.string(),
  }),
  exposure: orNull(Exposure),
  severityReason: Reason,
  severity: Grade,
  confidence: Confidence,
  suggestion_type: z.enum(['code', 'description', 'none']),
  suggestion: orNull(z.string()),
});
export type Claim = z.infer<typeof Claim>;

export interface SourcedClaim extends Claim {
  source_agent: string;
  /** The address of the comment, when the claim is another reviewer's. */
  raised_in: string | null;
  /** What is wrong with its fields, where they could be read only in part. */
  malformed?: string;
}

export interface Candidate extends SourcedClaim {
  id: string;
  /** It quotes code that the change removed, and its line is where that stood. */
  on_removed_code?: boolean;
}

/** A candidate that the verifier confirmed. */
export interface Finding extends Candidate {
  validated: true;
  validation_reasoning: string;
  adjusted_confidence: number;
  /** The code is as it is because the author did what an earlier finding asked. */
  follows_earlier_advice: boolean;
  also_affects: Place[];
  dedup_layer_applied: 1 | 2 | 3 | null;
  batched: boolean;
  batch_key: string | null;
  batch_files: string[];
}

export interface Place {
  file: string;
  line: number;
}

/** What new and earlier findings have in common, and all that the verdict reads. */
export interface Defect extends Place {
  category: Category;
  severity: Severity;
  description: string;
  exposure: z.infer<typeof Exposure> | null;
}

/** The manual describes each under these names, and the statistics count them. */
export const GUARDS = ['G1', 'G2', 'G3', 'G4', 'G5', 'G6', 'G7', 'G8', 'G9', 'G10', 'G11'] as const;
export type Guard = (typeof GUARDS)[number];

export interface Objection {
  by: Guard | 'evidence' | 'verifier' | 'confidence';
  why: string;
}

export interface Rejection extends Objection {
  candidate: Candidate;
  /** No tool could prove or disprove it, so it may well be true. */
  isUnverified?: boolean;
}

/** Gives each claim its category and a hash of its place, numbered where two would share that. */
export function assignIds(claims: readonly SourcedClaim[]): Candidate[] {
  const timesSeen = new Map<string, number>();
  return claims.map((claim) => {
    const id = `${claim.category}-${digest([`${claim.file}:${claim.line}`], 4)}`;
    const count = (timesSeen.get(id) ?? 0) + 1;
    timesSeen.set(id, count);
    return { id: count === 1 ? id : `${id}-${count}`, ...claim };
  });
}

export function pickWorseSeverity(a: Severity, b: Severity): Severity {
  return rankSeverity(a) >= rankSeverity(b) ? a : b;
}

export function getLastLine({ line, end_line }: Claim): number {
  return Math.max(line, end_line ?? line);
}
