// The summary comment, which Codex edits in place: its state line or, before there was one, its table.
import { z } from 'zod/mini';
import { cellText, type Line } from '../../markup/nodes.js';
import { firstMatch, itemsIn, linesIn, markersIn, nowhere, textIn } from '../../markup/walk.js';
import { jsonIn } from '../../../lib/text/json.js';
import type { Output, Signal, Statement, Written } from '../reviewer.js';
import { upTo } from '../toolkit/notes.js';
import {
  accountFor,
  harmless,
  threadsAmong,
  unknownInSummary,
  unlinkedAmong,
  type Layout,
  type Reading,
} from '../toolkit/sections.js';
import { FINISHED, NO_VERDICT, nothing, refused, unreadable, WORKING } from '../toolkit/signals.js';
import { RULES, SECURITY_ONLY } from './results.js';

/** A security review's findings are listed here too, each with a link to its thread. */
const listed: Reading = (section, layout) => {
  const items = itemsIn(section, nowhere);
  const count = (section.count ?? 0) - threadsAmong(items).length;
  return [
    ...upTo(count, unlinkedAmong(items), 'finding', section.title.text, textIn(linesIn(section))),
    ...accountFor(section, layout),
  ];
};

const SUMMARY: Layout = {
  rules: [
    [/^codex review summary\b/, harmless],
    [/^(?:security|advisory|blocking) findings$/, listed],
    ...RULES,
  ],
  unknown: unknownInSummary,
};

const Part = z.object({
  commit_sha: z.nullable(z.string()),
  status: z.nullable(z.enum(['running', 'completed', 'failed'])),
  has_any_findings: z.nullable(z.boolean()),
  has_unresolved_findings: z.nullable(z.boolean()),
});
const State = z.object({ code_review: Part, security_review: z.nullish(Part) });

function readPart(
  { source }: Written,
  part: z.infer<typeof Part>,
  isCodeReview: boolean,
): Statement {
  const commit = part.commit_sha;
  if (part.status === 'running') return { source, commit, signal: WORKING };
  // A failed run sets both flags, so the status is read first.
  if (part.status !== 'completed') {
    return {
      source,
      commit,
      signal:
        isCodeReview && part.status
          ? refused('Codex could not complete the review.', 'failed')
          : NO_VERDICT,
    };
  }
  const count = Number(part.has_any_findings === true || part.has_unresolved_findings === true);
  return { source, commit, signal: isCodeReview ? FINISHED : SECURITY_ONLY, claim: { count } };
}

/** The table says "Completed" with or without findings. Only a thumbs-up beside it means clean. */
function readRow({ source }: Written, row: Line, { reactions, headAt }: Output): Statement {
  const [kind = '', status = '', sha = ''] = [0, 1, 2].map((column) => cellText(row, column));
  const commit = /^[0-9a-f]{7,64}$/.test(sha) ? sha : null;
  const approval = reactions.findLast(
    ({ content, source: { at } }) => content === 'THUMBS_UP' && at >= headAt,
  );
  let signal: Signal = nothing(
    '"Completed" needs the thumbs-up, a clean comment or a review beside it',
  );
  if (/^\W*(?:Running|Queued)/.test(status)) signal = WORKING;
  else if (!kind.endsWith('Code Review')) signal = SECURITY_ONLY;
  else if (/^\W*Failed/.test(status)) signal = refused(status, 'failed');
  else if (/^\W*Completed/.test(status) && approval)
    return { source, commit, signal: FINISHED, at: approval.source.at };
  return { source, commit, signal };
}

export function readSummary(summary: Written, output: Output): Statement[] {
  const { source, root, body } = summary;
  const marker = firstMatch(markersIn(root, nowhere), /^codex-review-state:(\S*)(.*)/s);
  const state = marker?.[1] === 'v1' ? jsonIn(marker[2], State) : undefined;
  if (marker && !state)
    return [
      {
        source,
        commit: /"commit_sha":"(\w+)"/.exec(marker.input)?.[1] ?? null,
        signal: unreadable('state', body),
      },
    ];
  const rows = linesIn(root).filter(
    (line) => line.role === 'row' && !line.text.startsWith('Review '),
  );
  const statements = state
    ? [
        readPart(summary, state.code_review, true),
        ...(state.security_review?.status ? [readPart(summary, state.security_review, false)] : []),
      ]
    : rows.map((row) => readRow(summary, row, output));
  const [first = { source, commit: null, signal: NO_VERDICT }, ...rest] = statements;
  return [{ ...first, notes: accountFor(root, SUMMARY) }, ...rest];
}
