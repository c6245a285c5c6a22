// results.jsonl: what one reviewer said of each case.
import { z } from 'zod';
import type { Finding, ReportedReview } from '../../../core/findings-file/finding.js';
import { parseFindings } from '../../../core/findings-file/parse.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { type Case, CaseId, Sha } from './cases.js';
import { parseRows, type Row, validate } from './json.js';

/** What a reviewer said of one case. */
export type CaseReview = ReportedReview;

export function parseReview(json: unknown, where: string): CaseReview {
  const review = parseFindings(json);
  if ('faults' in review) throw new UsageError(`${where}: ${review.faults}`);
  return review;
}

/** All that a finding says. Reviewers differ in which of these they give. */
export function joinFindingText({ title, description, body }: Finding): string {
  return [...new Set([title, description, body])].filter(Boolean).join(' · ');
}

const ResultHeader = z.object({
  id: CaseId,
  /** `eval run` records what it reviewed and with what, so that it resumes only its own work. */
  base: Sha.optional(),
  head: Sha.optional(),
  run: z.string().optional(),
});

export type Result = z.infer<typeof ResultHeader> & CaseReview;

function parseResult(json: unknown, where: string): Result {
  return { ...validate(ResultHeader, json, where), ...parseReview(json, where) };
}

export function parseResults(text: string, file: string): Row<Result>[] {
  return parseRows(text, file, parseResult);
}

export async function readResults(file: string): Promise<Result[]> {
  const text = await readIfPresent(file);
  if (text === null) {
    throw new UsageError(`${file} does not exist. \`interlock eval run\` writes it.`);
  }
  return parseResults(text, file).map((row) => row.value);
}

/** Whether the case has been given other commits since this result was made. */
export function isStale(result: Result, { base, head }: Case): boolean {
  return (result.base ?? base) !== base || (result.head ?? head) !== head;
}
