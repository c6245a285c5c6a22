// Phase 1: three agents gather what the reviewing agents need to know.
import { clip } from '../../../lib/text/words.js';
import type { DiffPart } from '../diff/parts.js';
import type { Agents } from '../model/agents.js';
import { findFilesWithRule } from '../rules/quotes.js';
import type { ExistingComment } from '../rules/selection.js';
import { ConventionsAnswer, SummaryAnswer } from '../terms/answers.js';
import type { Change } from './change.js';
import { scanComments, type ScannedComments } from './comments.js';

const MAX_LISTED_FILES = 500;
const MAX_INTENT_CHARACTERS = 8000;
const MAX_SUMMARISED_DIFF_CHARACTERS = 20_000;
const MAX_COMMENT_KEY_CHARACTERS = 200;

export interface ReviewContext extends ScannedComments {
  /** For the reviewing agents. */
  briefing: Record<string, unknown>;
  /** The base branch's rules say that the project is an internal service. */
  isInternal: boolean;
}

export const NO_CONTEXT: ReviewContext = {
  briefing: {},
  isInternal: false,
  comments: [],
  claims: [],
};

export async function gatherContext(
  agents: Agents,
  change: Change,
  parts: readonly DiffPart[],
  existing: readonly ExistingComment[],
): Promise<ReviewContext> {
  const { instructions } = change;
  const intent = clip(change.intent, MAX_INTENT_CHARACTERS);
  const files = change.files
    .slice(0, MAX_LISTED_FILES)
    .map(({ path, status }) => `${path} (${status})`);
  const diff = clip(parts[0]?.text ?? '', MAX_SUMMARISED_DIFF_CHARACTERS);
  const [collected, summary, { comments, claims }] = await Promise.all([
    agents.ask({
      agent: 'context-collector',
      data: { instructions, files },
      answer: ConventionsAnswer,
    }),
    agents.ask({ agent: 'pr-summarizer', data: { intent, files, diff }, answer: SummaryAnswer }),
    scanComments(agents, change.tree, existing),
  ]);

  // An agent's word on the rules counts only where it quotes them.
  const isWritten = (quotation: string) => findFilesWithRule(instructions, quotation).length > 0;
  const conventions = collected?.answer.conventions ?? [];
  const internalQuote = collected?.answer.internal_service_quote ?? '';
  return {
    briefing: {
      intent,
      summary: summary?.answer ?? null,
      conventions: conventions.filter(({ rule }) => isWritten(rule)),
      existing_comments: comments.map(({ path, line, key, body }) => ({
        path,
        line,
        key: key ?? clip(body, MAX_COMMENT_KEY_CHARACTERS),
      })),
    },
    isInternal: /\binternal\b/i.test(internalQuote) && isWritten(internalQuote),
    comments,
    claims,
  };
}
