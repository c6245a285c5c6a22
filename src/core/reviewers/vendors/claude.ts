import { z } from 'zod';
import { parseJson } from '../../../lib/text/json.js';
import { withoutIcon } from '../../markup/heading.js';
import type { Line, Section } from '../../markup/nodes.js';
import {
  firstMatch,
  joinLines,
  listLines,
  listMarkers,
  nowhere,
  opensItem,
  splitIntoRuns,
  unfolded,
} from '../../markup/walk.js';
import type { Note, ParsedPost, Reviewer, ReviewerPosts, Statement } from '../reviewer.js';
import type { Severity } from '../severity.js';
import { createNote, firstSentence, openLines, padToCount, placeNamed } from '../toolkit/notes.js';
import {
  findings,
  harmless,
  opaque,
  parseSections,
  unknownSection,
  type Layout,
} from '../toolkit/sections.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  openingRefusal,
  refused,
  unreadable,
  WORKING,
} from '../toolkit/signals.js';

const Tally = z.record(z.string(), z.int().nonnegative()).refine((tally) => 'normal' in tally);
const MARKS: Record<string, Severity> = { '🔴': 'high', '🟡': 'nit' };
const ADDITIONAL = /^\W*additional findings\b/i;
const BROKE_OFF = /\b(?:failed|timed out|encountered an error)\b/i;
const DECLINED = /\b(?:declined|skipped|not repeated|not run|cancelled)\b/i;

function describe(line: Line | undefined): { title: string; severity: Severity | null } {
  const text = line?.text ?? '';
  return { title: firstSentence(withoutIcon(text)), severity: MARKS[text.slice(0, 2)] ?? null };
}

const findingsAmong = (lines: readonly Line[]): Note[] =>
  splitIntoRuns(lines, opensItem).map((item) => {
    const { title, severity } = describe(item[0]);
    const place = item[0].spans.map((span) => placeNamed(span.text)).find(Boolean);
    return createNote('finding', title, {
      severity,
      quote: joinLines(item),
      isClaimed: true,
      ...place,
    });
  });

/** "Additional findings" may also be a line of prose above its list. */
function listedInProse(root: Section): Note[] {
  const blocks = splitIntoRuns(listLines(root, nowhere), (line) => line.role === 'paragraph');
  return blocks
    .filter(([label]) => ADDITIONAL.test(label.prose))
    .flatMap((block) =>
      padToCount(1, findingsAmong(block), 'finding', block[0].text, joinLines(block)),
    );
}

const LAYOUT: Layout = {
  rules: [
    [ADDITIONAL, findings((section) => findingsAmong(listLines(section)))],
    [/^extended reasoning/, opaque],
    [/^(?:still open from earlier reviews|claude code review)$/, harmless],
  ],
  unknown: unknownSection,
};

function readCheck(
  { source, isCompleted, title, summary, text }: ReviewerPosts['checks'][number],
  commit: string,
): Statement {
  if (!isCompleted || /\b(?:queued|in progress)\b/i.test(title))
    return { source, commit, signal: WORKING };
  // Only the last line is Claude's own. Above it, findings quote the pull request.
  const tally = parseJson(
    /^<!-- bughunter-severity: (.*) -->$/.exec(text.trim().split('\n').at(-1) ?? '')?.[1],
    Tally,
  );
  if (BROKE_OFF.test(title) || DECLINED.test(title))
    return { source, commit, signal: refused(title) };
  if (!tally)
    return { source, commit, signal: unreadable('check', `${title}\n${summary}\n${text}`) };
  const count = Object.values(tally).reduce((sum, part) => sum + part, 0);
  return { source, commit, signal: FINISHED, claim: { count, carried: count } };
}

function readPost(post: ParsedPost, commit: string | null, isHeadClean: boolean): Statement {
  const { source, root } = post;
  const refusal = openingRefusal(post, /^\W*Code review (?:skipped|failed)/);
  if (refusal) return { source, commit, signal: refusal };
  // claude-code-action comments under the same account, in free prose.
  if (source.surface !== 'review') return { source, commit, signal: NO_VERDICT };
  const texts = listLines(root, unfolded).map((line) => line.prose);
  const withheld = firstMatch(texts, /(?:\b(\d{1,6}) [^.]{0,120})?\bfound and not posted\b/);
  const notes = [...parseSections(root, LAYOUT), ...listedInProse(root)];
  if (withheld) {
    const severity = /optional/.test(withheld[0]) ? 'nit' : null;
    notes.push(
      createNote('finding', withheld[0], {
        count: Number(withheld[1]) || 1,
        severity,
        quote: withheld.input,
        key: source.id,
        isClaimed: true,
      }),
    );
  }
  const isOwn = listMarkers(root, unfolded).some((marker) => marker.startsWith('bhrv:'));
  return {
    source,
    commit,
    signal: nothing('only its check run proves that Claude finished'),
    notes,
    ...(isOwn && isHeadClean && { claim: { count: 0 } }),
  };
}

export const claude: Reviewer = {
  name: 'claude',
  title: 'Claude',
  sharesAccount: 'comments',
  account: { id: 209825114, login: 'claude' },
  check: { appId: 1236702, appSlug: 'claude', name: 'Claude Code Review' },
  request: { by: 'comment', command: '@claude review', recognise: /(?:^|\s)@claude review\b/i },
  read: ({ checks, reviews, comments, head }) => {
    const results = checks.map((check) => readCheck(check, head));
    const isHeadClean = results.at(-1)?.claim?.count === 0;
    return [
      ...results,
      ...reviews.map((review) => readPost(review, review.commit, isHeadClean)),
      ...comments.map((comment) => readPost(comment, null, false)),
    ];
  },
  readThread: (first) => describe(openLines(first)[0]),
};
