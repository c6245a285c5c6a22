import type { Section } from '../../../markup/nodes.js';
import { parseBody } from '../../../markup/parse.js';
import {
  firstMatch,
  joinLines,
  listLines,
  listLinks,
  listMarkers,
  listSections,
  nowhere,
  unfolded,
} from '../../../markup/walk.js';
import type { Note, ParsedPost, Reviewer, ReviewerPosts, Statement } from '../../reviewer.js';
import { createNote, permalinkIn, readPlainThread } from '../../toolkit/notes.js';
import {
  parseSections,
  unknownInSummary,
  unknownSection,
  unknownText,
  type Layout,
} from '../../toolkit/sections.js';
import {
  FINISHED,
  nothing,
  reasonIn,
  refused,
  unreadable,
  WORKING,
} from '../../toolkit/signals.js';
import { hidden, RULES, threadsListedIn } from './layout.js';

const TALLY = /^\d+ files? reviewed, (no|\d+) comments?(?: added)?\.?$/;
const FOOTER = /^(?:Reviews \(\d+\)|Last reviewed commit|Edit Code Review Agent Settings)/;
const SCORE = /^greptile_confidence_score:(\d+)$/;
const NEEDS_CHECK = nothing('only its check run proves that Greptile finished');

const REVIEW: Layout = { rules: RULES, unknown: unknownSection };
const SUMMARY: Layout = { rules: RULES, unknown: unknownInSummary };

function readCheck(
  { source, isCompleted, conclusion, title, summary }: ReviewerPosts['checks'][number],
  commit: string,
): Statement {
  if (!isCompleted) return { source, commit, signal: WORKING };
  const count = firstMatch(
    listLines(parseBody(summary).root).map((line) =>
      line.prose.replace(/^Greptile has reviewed the Pull Request\. ?/, ''),
    ),
    TALLY,
  )?.[1];
  const text = `${title}\n${summary}`;
  if (count === undefined)
    return {
      source,
      commit,
      signal:
        conclusion === 'success' || conclusion === 'failure'
          ? unreadable('check', text)
          : refused(text),
    };
  const notes =
    conclusion === 'failure'
      ? [createNote('risk', 'The confidence score is below the configured minimum')]
      : [];
  return { source, commit, signal: FINISHED, claim: { count: Number(count) || 0 }, notes };
}

function scoreIn(root: Section): Note[] {
  const section = listSections(root, unfolded).find(({ name }) =>
    name.startsWith('confidence score'),
  );
  const marked = firstMatch(listMarkers(root, unfolded), SCORE)?.[1];
  const score = Math.min(
    ...[marked, /\b(\d+)\/5/.exec(section?.name ?? '')?.[1]].map((value) => Number(value ?? 5)),
  );
  return score < 5
    ? [
        createNote('risk', `Confidence Score: ${score}/5`, {
          quote: section ? joinLines(listLines(section, nowhere)) : '',
        }),
      ]
    : [];
}

/** Greptile edits this comment in place, and takes a finding out once its file changes. */
function readOutsideDiff({ source, root }: ParsedPost): Statement {
  const lines = listLines(root).filter(({ role }) => role !== 'heading');
  const isEmptied =
    lines.length === 1 && lines[0]?.prose.startsWith('No findings outside the diff');
  const [commit = null, other] = new Set(
    lines.flatMap((line) => permalinkIn([line])?.commit ?? []),
  );
  const notes = isEmptied ? [] : hidden({ ...root, name: 'comments outside diff' }, SUMMARY);
  return { source, commit: other ? null : commit, signal: NEEDS_CHECK, notes };
}

function readPost(post: ParsedPost, postedOn: string | null): Statement {
  const { source, root } = post;
  const markers = listMarkers(root, unfolded);
  if (markers.includes('greptile_outside_diff')) return readOutsideDiff(post);
  const lines = listLines(root, unfolded);
  const footerLinks = listLinks(lines.filter((line) => FOOTER.test(line.prose)));
  const commit = firstMatch(footerLinks, /\/commit\/([0-9a-f]{7,64})$/)?.[1] ?? postedOn;
  const isReview = source.surface === 'review';
  const notes = [...parseSections(root, isReview ? REVIEW : SUMMARY), ...scoreIn(root)];

  const opening = lines[0]?.text ?? '';
  const notice = markers.find((marker) => /^greptile-(?:status$|credit-pause:)/.test(marker));
  if (notice !== undefined || opening.startsWith('Your trial has ended')) {
    const reason = reasonIn([notice, opening].join(' '), 'skipped');
    return { source, commit, signal: refused(opening, reason), notes };
  }
  // A summary ends with its score and its footer. Without either, it may have lost anything.
  const isEndless =
    markers.includes('greptile_summary') && !markers.some((marker) => SCORE.test(marker));
  if (commit === null && (isEndless || post.damage))
    return { source, commit, signal: unreadable('layout', post.body), notes };
  const loose = listLines(root, nowhere).filter(
    (line) => isReview && !TALLY.test(line.prose) && !FOOTER.test(line.prose),
  );
  const threads = threadsListedIn(root);
  return {
    source,
    commit,
    signal: NEEDS_CHECK,
    notes: [...notes, ...unknownText(loose)],
    ...(threads.length > 0 && {
      claim: { count: threads.length, carried: threads.length, threads },
    }),
  };
}

export const greptile: Reviewer = {
  name: 'greptile',
  title: 'Greptile',
  account: { id: 165735046, login: 'greptile-apps' },
  check: { appId: 867647, appSlug: 'greptile-apps', name: 'Greptile Review' },
  rewritesSummary: true,
  request: {
    by: 'comment',
    command: '@greptileai',
    recognise: /(?:^|\s)@greptile(?:ai|-apps)?\b/i,
  },
  read: ({ checks, reviews, comments, head }) => [
    ...checks.map((check) => readCheck(check, head)),
    ...reviews.map((review) => readPost(review, review.commit)),
    ...comments.map((comment) => readPost(comment, null)),
  ],
  readThread: readPlainThread,
};
