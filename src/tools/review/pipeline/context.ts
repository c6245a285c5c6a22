// Phase 1: three agents gather what the reviewing agents need to know.
import { clip } from '../../../lib/text/words.js';
import type { Part } from '../diff/parts.js';
import type { Candidate } from '../finding.js';
import type { Agents } from '../model/agents.js';
import { Conventions, Scan, Summary, unanswered } from '../model/answers.js';
import { filesStating } from '../rules/quotes.js';
import type { ExistingComment } from '../rules/selection.js';
import { codeAt, inBatches } from './excerpts.js';
import type { Subject } from './subject.js';

const COMMENTS_AT_ONCE = 25;
const LISTED_FILES = 500;

export interface Context {
  /** For the reviewing agents. */
  briefing: Record<string, unknown>;
  /** The base branch's rules say that the project is an internal service. */
  isInternal: boolean;
  comments: ExistingComment[];
  /** Other reviewers' claims, to be verified like our own. */
  claims: Omit<Candidate, 'id'>[];
}

async function scan(agents: Agents, { tree }: Subject, batch: readonly ExistingComment[]) {
  const comments = await Promise.all(
    batch.map(async ({ id, path, line, body, isOpenClaim }) => ({
      ...{ id, path, line, isOpenClaim, body: clip(body, 2000) },
      ...(isOpenClaim && line !== null && { code: await codeAt(tree, path, line) }),
    })),
  );
  const open = batch.filter(({ isOpenClaim }) => isOpenClaim).map(({ id }) => id);
  const scanned = await agents.ask({
    agent: 'comment-scanner',
    data: { comments },
    answer: Scan,
    fault: (answer) => unanswered(open, answer.comments),
  });
  return batch.map((comment) => ({
    comment,
    read: scanned?.answer.comments.find(({ id }) => id === comment.id),
  }));
}

export async function gatherContext(
  agents: Agents,
  subject: Subject,
  parts: readonly Part[],
  existing: readonly ExistingComment[],
): Promise<Context> {
  const { instructions } = subject;
  const intent = clip(subject.intent, 8000);
  const files = subject.files
    .slice(0, LISTED_FILES)
    .map(({ path, status }) => `${path} (${status})`);
  const batches = existing.length > 0 ? inBatches(existing, COMMENTS_AT_ONCE) : [[]];
  const [collected, summary, ...scans] = await Promise.all([
    agents.ask({ agent: 'context-collector', data: { instructions, files }, answer: Conventions }),
    agents.ask({
      agent: 'pr-summarizer',
      data: { intent, files, diff: clip(parts[0]?.text ?? '', 20_000) },
      answer: Summary,
    }),
    ...batches.map((batch) => scan(agents, subject, batch)),
  ]);

  const scanned = scans.flat();
  const comments = scanned.map(({ comment, read }) => ({ ...comment, key: read?.key }));
  const internal = collected?.answer.internal_service_quote ?? '';
  return {
    briefing: {
      intent,
      summary: summary?.answer ?? null,
      conventions:
        collected?.answer.conventions.filter(
          ({ rule }) => filesStating(instructions, rule).length > 0,
        ) ?? [],
      existing_comments: comments.map(({ path, line, key, body }) => ({
        path,
        line,
        key: key ?? clip(body, 200),
      })),
    },
    isInternal: /\binternal\b/i.test(internal) && filesStating(instructions, internal).length > 0,
    comments,
    claims: scanned.flatMap(({ comment: { isOpenClaim, path, line, url }, read }) =>
      isOpenClaim && read?.claim
        ? {
            ...read.claim,
            file: path,
            line: line ?? read.claim.line,
            end_line: null,
            source_agent: 'comment-scanner',
            raised_in: url,
          }
        : [],
    ),
  };
}
