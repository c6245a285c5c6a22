import { strongest } from '../gate/severity.js';
import { isBold, wordSpans, type Line, type Section } from '../markup/nodes.js';
import { parse } from '../markup/parse.js';
import {
  firstMatch,
  linesIn,
  linksIn,
  markersIn,
  nowhere,
  opensItem,
  runsOf,
  sectionsIn,
  textIn,
  unfolded,
} from '../markup/walk.js';
import type { Note, Output, Reviewer, Statement, Written } from './reviewer.js';
import {
  badgeSeverity,
  findingIn,
  note,
  permalinkIn,
  range,
  readPlainThread,
  threadLinkedIn,
  titleOf,
} from './toolkit/notes.js';
import {
  accountFor,
  findings,
  harmless,
  opaque,
  unknownInSummary,
  unknownSection,
  unknownText,
  type Layout,
} from './toolkit/sections.js';
import { FINISHED, nothing, reasonIn, refused, unreadable, WORKING } from './toolkit/signals.js';

const TALLY = /^\d+ files? reviewed, (no|\d+) comments?(?: added)?\.?$/;
const FOOTER = /^(?:Reviews \(\d+\)|Last reviewed commit|Edit Code Review Agent Settings)/;
const NEEDS_CHECK = nothing('only its check run proves that Greptile finished');

/** A hidden finding opens with its path in code: as a numbered item, or alone in bold. */
const opensFinding = (line: Line): boolean =>
  line.role !== 'code' &&
  wordSpans(line)[0]?.code === true &&
  (opensItem(line) || (isBold(line) && wordSpans(line).length === 1));

function hiddenIn(section: Section): Note[] {
  const lines = linesIn(section, unfolded);
  const placed = runsOf(lines, opensFinding).map(([place, ...rest]) => {
    const [, first, last] = /, lines? (\d+)(?:-(\d+))?/.exec(place.text) ?? [];
    const severity = strongest([place, ...rest.slice(0, 1)].map(badgeSeverity));
    return note('finding', titleOf(rest[0] ?? place), {
      path: wordSpans(place)[0]?.text ?? null,
      lines: range(first, last),
      severity,
      quote: textIn(rest),
    });
  });
  return placed.length
    ? placed
    : runsOf(lines, (line) => badgeSeverity(line) !== null).map((run) =>
        findingIn(run, {
          path: permalinkIn(run)?.path ?? null,
          lines: permalinkIn(run)?.lines ?? null,
        }),
      );
}

const hidden: Layout['unknown'] = (section, layout) =>
  findings(hiddenIn)(section, layout).map((found) => ({ ...found, isClaimed: true }));

const itemsIn = (section: Section) => runsOf(linesIn(section, nowhere), opensItem);

const RULES: Layout['rules'] = [
  [/^(?:additional comments|comments outside (?:the )?diff)$/, hidden],
  [
    /^greptile_failed_comments$/,
    (section, layout) => (sectionsIn(section).length ? accountFor : hidden)(section, layout),
  ],
  [
    /^findings$/,
    (section, layout) => [
      ...itemsIn(section)
        .filter((item) => !threadLinkedIn(item))
        .map((item) => findingIn(item, { isClaimed: true })),
      ...accountFor(section, layout),
    ],
  ],
  [/^(?:(?:greptile )?(?:summary|overview)|confidence score\b.*)$/, harmless],
  [
    /^(?:important files changed|flowchart|(?:sequence |class )?diagram|prompt to fix.*|fix with agent prompt|context used)$/,
    opaque,
  ],
];

function readCheck(
  { source, isCompleted, conclusion, title, summary }: Output['checks'][number],
  commit: string,
): Statement {
  if (!isCompleted) return { source, commit, signal: WORKING };
  const count = firstMatch(
    linesIn(parse(summary).root).map((line) =>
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
      ? [note('risk', 'The confidence score is below the configured minimum')]
      : [];
  return { source, commit, signal: FINISHED, claim: { count: Number(count) || 0 }, notes };
}

function scoreIn(root: Section): Note[] {
  const section = sectionsIn(root, unfolded).find(({ name }) =>
    name.startsWith('confidence score'),
  );
  const marked = firstMatch(markersIn(root, unfolded), /^greptile_confidence_score:(\d+)$/)?.[1];
  const score = Math.min(
    ...[marked, /(\d+)\/5/.exec(section?.name ?? '')?.[1]].map((value) => Number(value ?? 5)),
  );
  return score < 5
    ? [
        note('risk', `Confidence Score: ${score}/5`, {
          quote: section ? textIn(linesIn(section, nowhere)) : '',
        }),
      ]
    : [];
}

function readPost({ source, root }: Written, postedOn: string | null): Statement {
  const markers = markersIn(root, unfolded);
  const lines = linesIn(root, unfolded);
  const opening = lines[0]?.prose ?? '';
  if (
    markers.some((marker) => /^greptile-(?:status$|credit-pause:)/.test(marker)) ||
    opening.startsWith('Your trial has ended')
  ) {
    return {
      source,
      commit: postedOn,
      signal: refused(opening, reasonIn(`${markers.join(' ')} ${opening}`, 'skipped')),
    };
  }
  const isReview = source.surface === 'review';
  const layout: Layout = { rules: RULES, unknown: isReview ? unknownSection : unknownInSummary };
  const commit =
    firstMatch(
      linksIn(lines.filter((line) => FOOTER.test(line.prose))),
      /\/commit\/([0-9a-f]{7,64})$/,
    )?.[1] ?? postedOn;
  if (markers.includes('greptile_outside_diff')) {
    const notes = hidden({ ...root, name: 'comments outside diff' }, layout);
    return { source, commit, signal: NEEDS_CHECK, notes };
  }
  const loose = isReview
    ? linesIn(root, nowhere).filter((line) => !TALLY.test(line.prose) && !FOOTER.test(line.prose))
    : [];
  const threads = sectionsIn(root, unfolded)
    .filter(({ name }) => name === 'findings')
    .flatMap(itemsIn)
    .flatMap((item) => threadLinkedIn(item) ?? []);
  const notes = [...accountFor(root, layout), ...scoreIn(root), ...unknownText(loose)];
  return {
    source,
    commit,
    signal: NEEDS_CHECK,
    notes,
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
