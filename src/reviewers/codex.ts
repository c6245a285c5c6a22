import { z } from 'zod';
import { textOf, type Line, type Section } from '../markup/nodes.js';
import {
  everywhere,
  firstMatch,
  linesIn,
  markersIn,
  nowhere,
  runsOf,
  sectionsIn,
  textIn,
  unfolded,
} from '../markup/walk.js';
import { jsonIn } from '../text/json.js';
import type {
  Note,
  Output,
  Reviewer,
  Signal,
  Statement,
  Written,
  WrittenReview,
} from './reviewer.js';
import { badgeSeverity, findingIn, permalinkIn, readPlainThread } from './toolkit/notes.js';
import {
  accountFor,
  harmless,
  opaque,
  unknownInSummary,
  unknownSection,
  unknownText,
  type Layout,
} from './toolkit/sections.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  refused,
  unknownReview,
  unreadable,
  WORKING,
} from './toolkit/signals.js';

const CLEAN = /^Codex Review: Didn['’]t find any major issues\./;
const BOILERPLATE = /^(?:Reviewed commit:|Here are some automated review suggestions\b)/;
const REFUSAL =
  /^\W{0,4}(?:To use Codex here|You have reached your Codex usage limits|Codex usage limits have been reached|Provided git ref .* does not exist|Failed\b|(?:Codex Review: )?Something went wrong|Codex (?:couldn['’]t|could not|encountered an error))/;
const SECURITY_ONLY = nothing('a security review is not the code review');

const RULES: Layout['rules'] = [
  [/^about codex in github$/, opaque],
  [/^codex (?:security )?review(?: summary)?$/, harmless],
];
const REVIEW: Layout = { rules: RULES, unknown: unknownSection };

const hasTable = (section: Section): boolean =>
  linesIn(section, nowhere).some(
    (line) => line.role === 'row' && /^Review Status Commit\b/.test(line.text),
  );
const SUMMARY: Layout = {
  rules: RULES,
  unknown: (section, layout) => (hasTable(section) ? harmless : unknownInSummary)(section, layout),
};

const Part = z.object({
  commit_sha: z.string().nullable(),
  status: z.enum(['running', 'completed', 'failed']).nullable(),
  has_any_findings: z.boolean().nullable(),
  has_unresolved_findings: z.boolean().nullable(),
});
const State = z.object({ code_review: Part, security_review: Part.nullish() });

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
  const [kind = '', status = '', sha = ''] = [0, 1, 2].map((cell) =>
    textOf(row.spans.filter((span) => span.cell === cell)),
  );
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

function readSummary(summary: Written, output: Output): Statement[] {
  const { source, root, body } = summary;
  const marker = firstMatch(markersIn(root, nowhere), /^codex-review-state:(\S+)\s*(.*)$/s);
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

const hasBadge = (line: Line): boolean => line.role === 'paragraph' && badgeSeverity(line) !== null;
const isPermalink = (line: Line): boolean =>
  /^https?:\S+$/.test(line.text) && permalinkIn([line]) !== undefined;

/** A finding in a body is a badge and a title, usually below a permalink. */
function findingsIn(lines: Line[]): { notes: Note[]; rest: Line[] } {
  const before = new Map(lines.map((line, index) => [line, lines[index - 1]]));
  const runs = runsOf(
    lines.filter((line) => !isPermalink(line) && !BOILERPLATE.test(line.prose)),
    hasBadge,
  );
  const notes = runs.map((run) => {
    const above = before.get(run[0]);
    const link = above && isPermalink(above) ? permalinkIn([above]) : undefined;
    return findingIn(run, {
      quote: textIn(run.slice(1)),
      path: link?.path ?? null,
      lines: link?.lines ?? null,
      isClaimed: true,
    });
  });
  const used = new Set(runs.flat());
  return {
    notes,
    rest: lines.filter((line) => !used.has(line) && !isPermalink(line) && line.role !== 'heading'),
  };
}

/** Reviews and comments share their layouts. `postedOn` is a review's commit. */
function readResult({ source, root }: Written, postedOn: string | null): Statement | undefined {
  const lines = linesIn(root, unfolded).filter((line) => !line.quoted);
  const named = firstMatch(
    lines.filter((line) => line.role === 'paragraph').map((line) => line.text),
    /(?:^|\s)Reviewed commit: ([0-9a-f]{7,64})\b/,
  )?.[1];
  const commit = named ?? permalinkIn(lines.filter(isPermalink))?.commit ?? postedOn;
  const { notes, rest } = findingsIn(linesIn(root, unfolded));
  const loose = rest.filter((line) => !BOILERPLATE.test(line.prose) && !CLEAN.test(line.prose));
  const all = [...notes, ...accountFor(root, REVIEW), ...unknownText(loose)];
  const [opening] = lines;
  const heading = sectionsIn(root, everywhere).find((section) => section.title === opening)?.name;
  if (CLEAN.test(opening?.prose ?? ''))
    return { source, commit, signal: FINISHED, claim: { count: 0 }, notes: all };
  if (heading === 'codex review')
    return { source, commit, signal: FINISHED, claim: { count: 1 }, notes: all };
  if (/^\W*(?:Codex )?Security review\b/i.test(opening?.prose ?? ''))
    return { source, commit, signal: SECURITY_ONLY, notes };
  if (REFUSAL.test(opening?.prose ?? ''))
    return { source, commit: postedOn, signal: refused(opening?.text ?? ''), notes };
  return notes.length ? { source, commit, signal: NO_VERDICT, notes } : undefined;
}

function readComment(comment: Written, output: Output): Statement[] {
  const { source, root, body } = comment;
  const markers = markersIn(root, nowhere);
  if (markers.includes('codex-pull-request-review-summary')) return readSummary(comment, output);
  // Replies to tasks come from the same account. Only the receipt marks a comment as a review's result.
  const isReceipt = markers.some((marker) => marker.startsWith('codex-review-receipt:'));
  const commit = /Reviewed commit\W+([0-9a-f]{7,64})\b/.exec(body)?.[1] ?? null;
  return [
    readResult(comment, null) ?? {
      source,
      commit,
      signal: isReceipt ? unreadable('layout', body) : NO_VERDICT,
    },
  ];
}

const readReview = (review: WrittenReview): Statement =>
  readResult(review, review.commit) ?? {
    source: review.source,
    commit: review.commit,
    signal: unknownReview(review),
  };

export const codex: Reviewer = {
  name: 'codex',
  title: 'Codex',
  account: { id: 199175422, login: 'chatgpt-codex-connector' },
  reacts: true,
  request: { by: 'comment', command: '@codex review', recognise: /(?:^|\s)@codex review\b/i },
  read: (output) => [
    ...output.reviews.map(readReview),
    ...output.comments.flatMap((comment) => readComment(comment, output)),
    ...output.reactions.map(({ source, content }) => ({
      source,
      commit: null,
      signal: content === 'EYES' ? WORKING : nothing('a reaction names no commit'),
    })),
  ],
  readThread: readPlainThread,
};
