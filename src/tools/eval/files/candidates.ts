// candidates.json: the changes that `eval mine` offers for confirming.
import { z } from 'zod';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { CHANGE_FIELDS, Sha } from './cases.js';
import { checkVersion, parseJson, validate } from './json.js';

/** What can speak against a change, the strongest first. */
export const EVIDENCE = [
  'reverted',
  'trailer',
  'named',
  'relanded',
  'blamed',
  'named-only',
] as const;
export type Evidence = (typeof EVIDENCE)[number];

/** A later commit that reverts or fixes the candidate. */
const Link = z.object({
  relation: z.enum(['revert', 'fix']),
  commit: Sha,
  title: z.string(),
  evidence: z.enum(EVIDENCE).optional(),
  /** How much of the fix concerns the candidate: of its lines if `blamed`, else of its files. */
  share: z.number().min(0).max(1).optional(),
});

const Candidate = z.object({
  ...CHANGE_FIELDS,
  source: z.string().default(''),
  date: z.string().optional(),
  links: z.array(Link).default([]),
});

const Candidates = z.object({ positives: z.array(Candidate), clean: z.array(Candidate) });

export type Link = z.infer<typeof Link>;
export type Candidate = z.infer<typeof Candidate> & { kind: 'positive' | 'clean' };

/** What `eval mine` printed, positives first. */
export async function readCandidates(file: string): Promise<Candidate[]> {
  const text = await readIfPresent(file);
  if (text === null) {
    throw new UsageError(
      `${file} does not exist. Run \`interlock eval mine --out ${file}\` first.`,
    );
  }
  const json = parseJson(text, file);
  checkVersion(json, file);
  const { positives, clean } = validate(Candidates, json, file);
  return [
    ...positives.map((candidate) => ({ ...candidate, kind: 'positive' as const })),
    ...clean.map((candidate) => ({ ...candidate, kind: 'clean' as const })),
  ];
}
