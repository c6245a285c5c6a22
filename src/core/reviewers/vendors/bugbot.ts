import { parseBody } from '../../markup/parse.js';
import { firstMatch, listLines, listMarkers, nowhere } from '../../markup/walk.js';
import type { ParsedReview, Reviewer, ReviewerPosts, Statement } from '../reviewer.js';
import { parseSeverity } from '../severity.js';
import { openLines, readPlainThread } from '../toolkit/notes.js';
import { parseSections, unknownSection, unknownText, type Layout } from '../toolkit/sections.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  openingRefusal,
  refused,
  unreadable,
  WORKING,
} from '../toolkit/signals.js';

const COUNT = /\b(?:no (?:new )?(?:issues|bugs)(?: found|!)|found (\d+) potential (?:issue|bug))/;
const RESULT = /^\W*(?:Cursor )?Bugbot (?:has )?reviewed your changes/;
const REFUSAL =
  /^\W{0,4}(?:Bugbot (?:couldn['’]t run|is paused|failed to run|run cancelled)|This PR is too large|Skipping Bugbot)/i;
const BOILERPLATE =
  /^(?:There (?:are|is) \d+ total unresolved|Reviewed by Cursor Bugbot|Comment \W+ or \W+ to trigger|\W*Bugbot Autofix is|Stale Bugbot comment|$)/;
const LAYOUT: Layout = { rules: [], unknown: unknownSection };
const NEEDS_CHECK = nothing('only its check run proves that Bugbot finished');

function readCheck(
  { source, isCompleted, title, summary }: ReviewerPosts['checks'][number],
  commit: string,
): Statement {
  if (!isCompleted) return { source, commit, signal: WORKING };
  const texts = listLines(parseBody(summary).root).map((line) => line.prose);
  const result = firstMatch(texts, /^(?:Final )?Result: (.*)/)?.[1] ?? '';
  const count = result.startsWith('Bugbot completed review') ? COUNT.exec(result) : null;
  if (count) return { source, commit, signal: FINISHED, claim: { count: Number(count[1] ?? 0) } };
  const refusal = [result, title, ...texts].find(
    (text) => REFUSAL.test(text) || /^(?:Bugbot )?(?:run )?cancelled/i.test(text),
  );
  return {
    source,
    commit,
    signal: refusal ? refused(refusal) : unreadable('check', `${title}\n${summary}`),
  };
}

function readReview(review: ParsedReview): Statement {
  const { source, root } = review;
  const markers = listMarkers(root, nowhere);
  // Other Cursor agents approve under the same account.
  if (review.state === 'APPROVED' && !markers.includes('BUGBOT_REVIEW'))
    return { source, commit: review.commit, signal: NO_VERDICT };
  const lines = listLines(root, (section) => section.form === 'region');
  const texts = lines.map((line) => line.prose);
  const commit =
    firstMatch(texts, /^Reviewed by Cursor Bugbot for commit ([0-9a-f]{7,64})/)?.[1] ??
    review.commit;
  const count = firstMatch(
    texts.filter((text) => RESULT.test(text)),
    COUNT,
  );
  const notes = [
    ...parseSections(root, LAYOUT),
    ...unknownText(lines.filter(({ prose }) => prose !== count?.input && !BOILERPLATE.test(prose))),
  ];
  const refusal = openingRefusal(review, REFUSAL);
  if (refusal) return { source, commit, signal: refusal };
  const isKnown = count !== undefined || markers.includes('BUGBOT_REVIEW_STALE');
  const claim = isKnown ? { claim: { count: Number(count?.[1] ?? 0) } } : {};
  return { source, commit, signal: NEEDS_CHECK, notes, ...claim };
}

export const bugbot: Reviewer = {
  name: 'bugbot',
  title: 'Bugbot',
  account: { id: 206951365, login: 'cursor' },
  check: { appId: 1210556, appSlug: 'cursor', name: 'Cursor Bugbot' },
  sharesAccount: 'comments',
  isIncremental: true,
  request: {
    by: 'comment',
    command: 'bugbot run',
    recognise: /(?:^|\s)(?:bugbot run|@?cursor review)\b/i,
  },
  read: ({ checks, reviews, comments, head }) => [
    ...checks.map((check) => readCheck(check, head)),
    ...reviews.map(readReview),
    ...comments.map((comment) => ({
      source: comment.source,
      commit: null,
      signal: openingRefusal(comment, REFUSAL) ?? NO_VERDICT,
    })),
  ],
  readThread: (first) => ({
    title: readPlainThread(first).title,
    severity: parseSeverity(
      firstMatch(
        openLines(first)
          .slice(0, 2)
          .map((line) => line.prose),
        /^(\w+) Severity$/,
      )?.[1],
    ),
  }),
};
