// The summary comment, which Codex edits in place: its state line or, before there was one, its table.
import { z } from 'zod';
import { parseJson } from '../../../../lib/text/json.js';
import { cellText, type Line } from '../../../markup/nodes.js';
import {
  firstMatch,
  joinLines,
  listItems,
  listLines,
  listMarkers,
  nowhere,
} from '../../../markup/walk.js';
import type { ParsedPost, ReviewerPosts, Signal, Statement } from '../../reviewer.js';
import { padToCount } from '../../toolkit/notes.js';
import {
  harmless,
  parseSections,
  threadsAmong,
  unknownInSummary,
  unlinkedAmong,
  type Layout,
  type SectionParser,
} from '../../toolkit/sections.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  refused,
  unreadable,
  WORKING,
} from '../../toolkit/signals.js';
import { RULES, SECURITY_ONLY } from './results.js';

/** A security review's findings are listed here too, each with a link to its thread. */
const listed: SectionParser = (section, layout) => {
  const items = listItems(section, nowhere);
  const count = (section.count ?? 0) - threadsAmong(items).length;
  return [
    ...padToCount(
      count,
      unlinkedAmong(items),
      'finding',
      section.title.text,
      joinLines(listLines(section)),
    ),
    ...parseSections(section, layout),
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
  commit_sha: z.string().nullable(),
  status: z.enum(['running', 'completed', 'failed']).nullable(),
  has_any_findings: z.boolean().nullable(),
  has_unresolved_findings: z.boolean().nullable(),
});
const State = z.object({ code_review: Part, security_review: Part.nullish() });

function readPart(
  { source }: ParsedPost,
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
function readRow(
  { source }: ParsedPost,
  row: Line,
  { reactions, headAt }: ReviewerPosts,
): Statement {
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

export function readSummary(summary: ParsedPost, output: ReviewerPosts): Statement[] {
  const { source, root, body } = summary;
  const marker = firstMatch(listMarkers(root, nowhere), /^codex-review-state:(\S*)(.*)/s);
  const state = marker?.[1] === 'v1' ? parseJson(marker[2], State) : undefined;
  if (marker && !state)
    return [
      {
        source,
        commit: /"commit_sha":"(\w+)"/.exec(marker.input)?.[1] ?? null,
        signal: unreadable('state', body),
      },
    ];
  const rows = listLines(root).filter(
    (line) => line.role === 'row' && !line.text.startsWith('Review '),
  );
  const statements = state
    ? [
        readPart(summary, state.code_review, true),
        ...(state.security_review?.status ? [readPart(summary, state.security_review, false)] : []),
      ]
    : rows.map((row) => readRow(summary, row, output));
  const [first = { source, commit: null, signal: NO_VERDICT }, ...rest] = statements;
  return [{ ...first, notes: parseSections(root, SUMMARY) }, ...rest];
}
