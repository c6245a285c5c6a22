// Keeps the valid findings of an answer in which some are not.
import { z } from 'zod';
import { FindingsAnswer } from './answers.js';
import { CATEGORIES, Claim, Grade } from './finding.js';

export interface FoundClaims extends z.infer<typeof FindingsAnswer> {
  malformed?: (Claim & { malformed: string })[];
}

const LooseAnswer = FindingsAnswer.extend({ findings: z.array(z.unknown()) });

/** Enough of a malformed claim to name it. One whose severity cannot be read may be severe. */
const Remains = z.object({
  file: z.string().catch('(no file)'),
  line: z.int().min(1).catch(1),
  category: z.enum(CATEGORIES).catch('BUG'),
  severity: Grade.catch('high'),
  description: z.string().catch('(no description)'),
});

function readRemains(value: unknown): Claim {
  return {
    ...(Remains.safeParse(value).data ?? Remains.parse({ description: value })),
    end_line: null,
    evidence: '',
    claim_type: 'code_logic',
    claude_md_ref: null,
    claude_md_path: null,
    impact: { consequence: '', path: '', variants: '', recovery: '' },
    exposure: null,
    severityReason: '',
    confidence: 0,
    suggestion_type: 'none',
    suggestion: null,
  };
}

/** Undefined where no finding is valid, since then nothing shows that the agent did its work. */
export function salvageFindings(json: unknown): FoundClaims | undefined {
  const answer = LooseAnswer.safeParse(json).data;
  if (!answer) return undefined;
  const findings = [];
  const malformed = [];
  for (const value of answer.findings) {
    const claim = Claim.safeParse(value);
    if (claim.success) {
      findings.push(claim.data);
    } else {
      const field = claim.error.issues[0]?.path.join('.') || 'form';
      malformed.push({ ...readRemains(value), malformed: `its ${field} is missing or invalid` });
    }
  }
  return findings.length > 0 ? { ...answer, findings, malformed } : undefined;
}
