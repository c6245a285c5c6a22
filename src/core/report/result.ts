import type { Finding } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import type { Verdict } from '../gate/verdict.js';

type Pairs = Record<string, string | number | undefined>;

export const countFindings = (findings: readonly Finding[]): number =>
  findings.reduce((sum, { count }) => sum + count, 0);

function listPairs(verdict: Verdict): Pairs {
  switch (verdict.word) {
    case 'CLEAN':
      return { by: verdict.standIn ?? verdict.proofs.find(({ by }) => by !== 'reviewer')?.by };
    case 'ERROR':
      return { reason: verdict.reason };
    case 'NOT_REVIEWED':
      return { reason: verdict.reason, fallback: verdict.fallbacks[0]?.name };
    case 'TIMEOUT':
      return { fallback: verdict.fallbacks[0]?.name };
    case 'SUGGESTIONS':
      return {
        count: countFindings(verdict.findings),
        changes: verdict.findings.some(({ kind }) => kind === 'changes-requested')
          ? 'requested'
          : undefined,
      };
    case 'NITPICKS':
    case 'PREMERGE':
    case 'UNREPLIED':
      return { count: countFindings(verdict.findings) };
    case 'MISCOUNT':
    case 'UNREAD':
      return verdict.findings[0].pairs ?? {};
    default:
      return {};
  }
}

/** The line that programs read, such as `RESULT=SUGGESTIONS count=2`. */
export function formatResultLine({ verdict, shared, pull }: Outcome): string {
  const pairs = {
    ...listPairs(verdict),
    pr: shared && verdict.word !== 'CLEAN' ? pull?.number : undefined,
  };
  return [
    `RESULT=${verdict.word}`,
    ...Object.entries(pairs).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}=${value}`,
    ),
  ].join(' ');
}
