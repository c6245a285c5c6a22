import { boldLead } from '../../markup/nodes.js';
import { joinLines, listLines, nowhere, opensItem, splitIntoRuns } from '../../markup/walk.js';
import type { ParsedPost, ParsedReview, Reviewer, Signal, Statement } from '../reviewer.js';
import {
  createNote,
  fieldSeverity,
  findingIn,
  openLines,
  padToCount,
  readPlainThread,
} from '../toolkit/notes.js';
import {
  opaque,
  parseSections,
  unknownSection,
  unknownText,
  type Layout,
  type SectionParser,
} from '../toolkit/sections.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  openingRefusal,
  reasonIn,
  refused,
  unknownReview,
  WORKING,
} from '../toolkit/signals.js';
import { looksLikeWork } from '../toolkit/work.js';

const GREETING =
  /^Hey\b.{0,60}?- I['’]ve (?:reviewed your changes and they look great!$|found (\d+) (?:\w+ )?issues?\b(?:.{0,80}?\b(\d+) other issue)?|left some high level feedback)/;
const FOOTER =
  /^(?:Your trial expires|Help me be more useful|Sourcery is free for open source|(?:Security issues|General comments|Blocking issues):?$)/;

const assessment: SectionParser = (section, layout) => {
  const [verdict, ...rest] = listLines(section, nowhere);
  const isApproved = verdict !== undefined && boldLead(verdict) === 'Approved.';
  const risk = createNote(
    'risk',
    verdict ? boldLead(verdict) || verdict.text : section.title.text,
    {
      quote: verdict?.text ?? '',
    },
  );
  const doubts = isApproved ? unknownText(rest.filter(looksLikeWork)) : [risk];
  return [...doubts, ...parseSections(section, layout)];
};

const LAYOUT: Layout = {
  rules: [
    [/^sourcery assessment$/, assessment],
    [/^(?:prompt for ai agents|sourcery is free for open source.*)$/, opaque],
  ],
  unknown: unknownSection,
};

const refusalIn = (post: ParsedPost): Signal | undefined => openingRefusal(post, /^Sorry\b/);

function readReview(review: ParsedReview): Statement {
  const { source, commit, root } = review;
  const [opening, ...rest] = listLines(root, nowhere);
  const greeting = GREETING.exec(opening?.prose ?? '');
  const sections = parseSections(root, LAYOUT);
  if (!greeting) {
    const isQuickCheck =
      !opening && review.body.trim() !== '' && sections.every(({ kind }) => kind !== 'section');
    const signal =
      refusalIn(review) ??
      (isQuickCheck ? nothing('a bare assessment is not a full review') : unknownReview(review));
    return {
      source,
      commit,
      signal,
      ...(isQuickCheck && { notes: sections, claim: { count: 0 } }),
    };
  }
  const items = splitIntoRuns(
    rest.filter(({ role }) => role === 'item' || role === 'code'),
    opensItem,
  );
  const listed = new Set(items.flat());
  const bullets = items.map((item) => findingIn(item));
  const promised = Number(greeting.input.includes('high level feedback'));
  const notes = [
    ...padToCount(promised, bullets, 'finding', 'high level feedback', joinLines(rest)),
    ...sections,
    ...unknownText(rest.filter((line) => !listed.has(line) && !FOOTER.test(line.prose))),
  ];
  return {
    source,
    commit,
    signal: FINISHED,
    claim: { count: Number(greeting[1] ?? 0) + Number(greeting[2] ?? 0) },
    notes,
  };
}

export const sourcery: Reviewer = {
  name: 'sourcery',
  title: 'Sourcery',
  account: { id: 58596630, login: 'sourcery-ai' },
  check: { appId: null, appSlug: 'sourcery-ai', name: 'Sourcery review' },
  request: {
    by: 'comment',
    command: '@sourcery-ai review',
    recognise: /(?:^|\s)@sourcery-ai review\b/i,
  },
  read: ({ reviews, comments, checks, head }) => [
    ...reviews.map(readReview),
    ...comments.map((comment) => ({
      source: comment.source,
      commit: null,
      signal: refusalIn(comment) ?? NO_VERDICT,
    })),
    ...checks.map(({ source, isCompleted, conclusion, title, summary }): Statement => {
      const text = `${title} ${summary}`;
      if (!isCompleted) return { source, commit: head, signal: WORKING };
      if (conclusion === 'skipped')
        return { source, commit: head, signal: refused(text, reasonIn(text, 'skipped')) };
      const notes =
        conclusion === 'failure'
          ? [createNote('risk', 'Its check run reports blocking findings', { quote: text })]
          : [];
      return { source, commit: head, signal: NO_VERDICT, notes };
    }),
  ],
  readThread: (first) => {
    const { title } = readPlainThread(first);
    const [mark = '', ...words] = title.split(' · ');
    if (words.length) return { title: words.join(' · '), severity: fieldSeverity(mark) };
    // The older form opens with a label, as in "**nitpick (typo):** …".
    return {
      title: openLines(first)[0]?.text ?? title,
      severity: title.startsWith('nitpick') ? 'nit' : null,
    };
  },
};
