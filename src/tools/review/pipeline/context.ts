// Phase 1: three agents gather what the reviewing agents need to know. One with no input is skipped.
import { clip } from '../../../lib/text/words.js';
import type { DiffPart } from '../diff/parts.js';
import type { Agents } from '../model/agents.js';
import { findFilesWithRule } from '../rules/quotes.js';
import type { ExistingComment } from '../rules/selection.js';
import { ConventionsAnswer, SummaryAnswer } from '../terms/answers.js';
import type { Change } from './change.js';
import { scanComments, type ScannedComments } from './comments.js';
import { clipIntent, describeFiles, halveBatch } from './excerpts.js';

const MAX_LISTED_FILES = 500;
const MAX_SUMMARISED_DIFF_CHARACTERS = 20_000;
const MIN_SUMMARISED_DIFF_CHARACTERS = 500;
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

async function collectConventions(agents: Agents, { instructions, files }: Change) {
  const pieces = await agents.askInPieces(instructions, {
    createTask: (batch) => ({
      agent: 'context-collector',
      data: { instructions: batch, files: describeFiles(files) },
      answer: ConventionsAnswer,
    }),
    divide: halveBatch,
  });
  return pieces.flatMap(({ result }) => result?.answer ?? []);
}

/** The summary needs only the start of the change, so where that does not fit it gets less. */
async function summariseChange(agents: Agents, change: Change, diff: string) {
  const whole = { diffCharacters: MAX_SUMMARISED_DIFF_CHARACTERS, fileCount: MAX_LISTED_FILES };
  const [piece] = await agents.askInPieces(whole, {
    createTask: ({ diffCharacters, fileCount }) => ({
      agent: 'pr-summarizer',
      data: {
        intent: clipIntent(change),
        files: describeFiles(change.files, fileCount),
        diff: clip(diff, diffCharacters),
      },
      answer: SummaryAnswer,
    }),
    divide({ diffCharacters, fileCount }) {
      const shown = Math.min(diffCharacters, diff.length);
      if (shown <= MIN_SUMMARISED_DIFF_CHARACTERS) return [];
      return [{ diffCharacters: Math.ceil(shown / 2), fileCount: Math.ceil(fileCount / 2) }];
    },
  });
  return piece?.result?.answer ?? null;
}

export async function gatherContext(
  agents: Agents,
  change: Change,
  parts: readonly DiffPart[],
  existing: readonly ExistingComment[],
): Promise<ReviewContext> {
  const { instructions } = change;
  const [collected, summary, { comments, claims }] = await Promise.all([
    instructions.length > 0 ? collectConventions(agents, change) : [],
    summariseChange(agents, change, parts[0]?.text ?? ''),
    scanComments(agents, change.tree, existing),
  ]);

  // An agent's word on the rules counts only where it quotes them.
  const isWritten = (quotation: string) => findFilesWithRule(instructions, quotation).length > 0;
  const conventions = collected.flatMap((answer) => answer.conventions);
  const internalQuotes = collected.flatMap((answer) => answer.internal_service_quote ?? []);
  return {
    briefing: {
      intent: clipIntent(change),
      summary,
      conventions: conventions.filter(({ rule }) => isWritten(rule)),
      existing_comments: comments.map(({ path, line, key, body }) => ({
        path,
        line,
        key: key ?? clip(body, MAX_COMMENT_KEY_CHARACTERS),
      })),
    },
    isInternal: internalQuotes.some((quote) => /\binternal\b/i.test(quote) && isWritten(quote)),
    comments,
    claims,
  };
}
