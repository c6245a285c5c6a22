// The shape of every agent's answer. In each, the reasoning comes before the grade.
import { z } from 'zod';
import { Claim, ClaimType, Confidence, Exposure, Grade, orNull } from './finding.js';

const Flag = z.boolean().default(false);
const Text = z.string().trim().min(1);

export const ConventionsAnswer = z.object({
  conventions: z.array(
    z.object({ path: z.string(), rule: z.string(), exceptions: orNull(z.string()) }),
  ),
  internal_service_quote: orNull(z.string()),
});

export const SummaryAnswer = z.object({
  intent: z.string(),
  scope: z.string(),
  risk_reason: z.string().default(''),
  risk: z.enum(['low', 'medium', 'high']),
});

export const CommentsAnswer = z.object({
  comments: z.array(z.object({ id: z.string(), key: z.string(), claim: orNull(Claim) })),
});
export type CommentsAnswer = z.infer<typeof CommentsAnswer>;

export const FindingsAnswer = z.object({
  findings: z.array(Claim),
  unread_files: z.array(z.string()).default([]),
});

const Verification = z.object({
  id: z.string(),
  claim_type: ClaimType,
  validation_reasoning: z.string(),
  tool_proof: orNull(z.string()),
  contradicted: Flag,
  exception_clause: orNull(z.string()),
  duplicate_of: orNull(z.string()),
  low_signal: Flag,
  contradicts_earlier_advice: Flag,
  new_proof: orNull(z.string()),
  follows_earlier_advice: Flag,
  exposure: orNull(Exposure),
  validated: z.boolean(),
  severity: orNull(Grade),
  adjusted_confidence: Confidence,
  fix: orNull(z.string()),
});
export type Verification = z.infer<typeof Verification>;
export const VerificationsAnswer = z.object({ checks: z.array(Verification) });

const Recheck = z.object({
  id: z.string(),
  note: Text,
  new_facts: orNull(z.string()),
  status: z.enum(['not_fixed', 'partially_fixed', 'fixed', 'na']),
  severity: orNull(Grade),
});
export type Recheck = z.infer<typeof Recheck>;
export const RechecksAnswer = z.object({ rechecks: z.array(Recheck) });

export const Judgement = z.object({
  reason: Text,
  judgement: z.enum(['upheld', 'disputed', 'withdrawn']),
});
export type Judgement = z.infer<typeof Judgement>;

export const ToolingAnswer = z.object({
  executes: z.array(z.string()),
  reaches_outside: z.array(z.string()),
});
export type ToolingAnswer = z.infer<typeof ToolingAnswer>;

export const ShortenedAnswer = z.object({
  texts: z.array(z.object({ id: z.string(), text: Text })),
});
