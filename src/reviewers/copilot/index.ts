import type { Section } from '../../markup/nodes.js';
import {
  everywhere,
  firstMatch,
  linesIn,
  markersIn,
  nowhere,
  sectionsIn,
  textIn,
  unfolded,
} from '../../markup/walk.js';
import { plural } from '../../text/words.js';
import type { Claim, Note, Reviewer, Statement, WrittenReview } from '../reviewer.js';
import { note, readPlainThread, threadLinkedIn } from '../toolkit/notes.js';
import {
  accountFor,
  findings,
  harmless,
  unknownSection,
  unknownText,
  unreadFiles,
  type Layout,
  type Reading,
} from '../toolkit/sections.js';
import { FINISHED, NO_VERDICT, refused, unknownReview, WORKING } from '../toolkit/signals.js';
import { findingsInDescription, itemsIn, unlinkedIn, withheldIn } from './findings.js';

const OPEN = /^open(?: (?:issue|finding)s?)?$/;
const RESOLVED = /^resolved since last review$/;
const VERDICT =
  /^(?:approval recommended|approved|ready to approve|changes recommended|needs a closer look|not ready to approve)$/;
const DESCRIPTION =
  /^(?:pull request overview|reviewed changes|what changed in this pr|file summaries|show a summary per file|(?:key )?changes(?: made)?)$/;
const INABILITY =
  /^Copilot\b.{0,80}?(?:\bunable\b|n['’]t\b|\bnot\b|\bcannot\b|\berror\b|\brate.limit|\bquota\b)/;

const isVerdict = (section: Section): boolean =>
  section.form === 'heading' &&
  (VERDICT.test(section.name) || /^[🟢🟡🟠🔵🔴]/u.test(section.title.text));

const isGreen = ({ title, name }: Section): boolean =>
  title.text.startsWith('🟢') ||
  (title.text.toLowerCase() === name && /^(?:approv|ready)/.test(name));

/** Harmless, but for the findings that Copilot leaves among its bullets. */
const prose: Reading = (section, layout) => [
  ...findingsInDescription(linesIn(section, nowhere)),
  ...harmless(section, layout),
];

/** Inside the folded description, a heading is part of the prose. */
const description: Reading = (section, layout) =>
  prose(
    section,
    section.form === 'details'
      ? {
          ...layout,
          unknown: (inner, outer) =>
            (inner.form === 'heading' && !inner.count ? prose : unknownSection)(inner, outer),
        }
      : layout,
  );

const LAYOUT: Layout = {
  rules: [
    [
      /^(?:comments suppressed due to low confidence|suppressed comments?|previously missed(?: (?:issue|finding)s?)?)$/,
      findings(withheldIn),
    ],
    [OPEN, unlinkedIn],
    [RESOLVED, harmless],
    [/^files not reviewed$/, unreadFiles],
    [DESCRIPTION, description],
    [/^(?:copilot review overview|review details)$/, prose],
  ],
  unknown: (section, layout) =>
    isVerdict(section) ? prose(section, layout) : unknownSection(section),
};

/** "Previously missed" inside "Suppressed comments" is part of it, and counts once. */
function withoutInnerLabels(section: Section): Section {
  const isSuppressed = /suppressed/.test(section.name);
  const children = section.children.flatMap((child) => {
    if (child.kind !== 'section') return [child];
    return isSuppressed && child.form === 'heading' && /^previously missed/.test(child.name)
      ? child.children
      : [withoutInnerLabels(child)];
  });
  return { ...section, children };
}

/** The lines on which Copilot states its figures. In the folded description they would be the pull request's words. */
const figuresIn = (root: Section): string[] =>
  linesIn(root, (section) => unfolded(section) || section.name === 'review details')
    .filter((line) => !line.quoted)
    .map((line) => line.prose);

const COUNTS = [
  /^Copilot reviewed \d+ out of \d+ changed files? in this pull request and generated (no|\d+) (?:new )?comments?\b/,
  /^Comments generated: (\d+)(?: new)?$/,
];
const OPEN_COUNTS = [/^Findings: (None)$/, /^(No|\d+) open (?:issue|finding)s?\b\W*$/];

function countsIn(texts: readonly string[], patterns: readonly RegExp[]): number[] {
  return patterns
    .flatMap((pattern) => texts.flatMap((text) => pattern.exec(text)?.[1] ?? []))
    .map((word) => Number(word) || 0);
}

function claimIn(root: Section): Claim | undefined {
  const figures = figuresIn(root);
  const markers = markersIn(root, unfolded).filter((marker) => marker.startsWith('ccr-overview-'));
  if (markers.some((marker) => marker !== 'ccr-overview-v2')) return undefined;
  if (!markers.length) {
    const counts = countsIn(figures, COUNTS);
    return counts.length ? { count: Math.max(...counts) } : undefined;
  }
  const open = sectionsIn(root, unfolded).filter((section) => OPEN.test(section.name));
  // "Findings: 2 [high] · 1 [medium]" counts by severity.
  const bySeverity = firstMatch(figures, /^Findings: (\d[\d ·]*)$/)?.[1]
    ?.match(/\d+/g)
    ?.reduce((sum, part) => sum + Number(part), 0);
  const counts = [
    ...countsIn(figures, [...OPEN_COUNTS, ...COUNTS]),
    ...open.flatMap((section) => section.count ?? []),
    ...(bySeverity ? [bySeverity] : []),
  ];
  if (!counts.length) return undefined;
  const count = Math.max(...counts);
  const items = open.flatMap(itemsIn);
  const fresh = items.filter((item) => /· New$/.test(item[0].prose));
  return {
    count,
    carried: count - fresh.length,
    threads: items.flatMap((item) => threadLinkedIn(item) ?? []),
  };
}

function unnamedUnreadFiles(root: Section, named: number): Note[] {
  const match = firstMatch(
    figuresIn(root),
    /^(?:Copilot reviewed|Files reviewed:) (\d+)(?: out of |\/)(\d+) changed files?/,
  );
  const count = Number(match?.[2]) - Number(match?.[1]) - named;
  return count > 0
    ? [
        note('unread-file', `Copilot did not read ${plural(count, 'changed file')}`, {
          count,
          quote: match?.input ?? '',
        }),
      ]
    : [];
}

function assessmentsIn(root: Section): Note[] {
  const degraded = linesIn(root, unfolded).filter(
    (line) => line.quoted && INABILITY.test(line.prose),
  );
  const verdicts = sectionsIn(root, unfolded).filter(
    (section) => isVerdict(section) && !isGreen(section),
  );
  return [
    ...degraded.map((line) => note('risk', 'The review ran degraded', { quote: line.text })),
    ...verdicts.map((section) =>
      note('risk', section.title.text, { quote: textIn(linesIn(section, nowhere).slice(0, 1)) }),
    ),
  ];
}

function readReview(review: WrittenReview): Statement {
  const { source, commit } = review;
  const root = withoutInnerLabels(review.root);
  const claim = claimIn(root);
  const preamble = linesIn(root, nowhere).filter((line) => !/^\[!\w+\]$/.test(line.text));
  const sections = accountFor(root, LAYOUT);
  if (!claim) {
    const isNotice = INABILITY.test(preamble[0]?.prose ?? '') && !sectionsIn(root).length;
    const signal = isNotice ? refused(preamble[0]?.text ?? '') : unknownReview(review);
    return { source, commit, signal, notes: sections.filter((found) => found.kind === 'finding') };
  }
  const named = sections
    .filter((found) => found.kind === 'unread-file')
    .reduce((sum, found) => sum + found.count, 0);
  const notes = [
    ...sections,
    ...findingsInDescription(preamble),
    ...unnamedUnreadFiles(root, named),
    ...assessmentsIn(root),
    ...unknownText(preamble.filter((line) => line.quoted && !INABILITY.test(line.prose))),
  ];
  const resolved = sectionsIn(root, everywhere)
    .filter((section) => RESOLVED.test(section.name))
    .flatMap(itemsIn);
  return {
    source,
    commit,
    signal: FINISHED,
    claim,
    notes,
    settledThreads: resolved.flatMap((item) => threadLinkedIn(item) ?? []),
  };
}

export const copilot: Reviewer = {
  name: 'copilot',
  title: 'Copilot',
  account: { id: 175728472, login: 'copilot-pull-request-reviewer' },
  check: { appId: 15368, appSlug: 'github-actions', name: 'copilot-pull-request-reviewer' },
  request: { by: 'reviewer', login: 'copilot-pull-request-reviewer[bot]' },
  read: ({ reviews, checks, head }) => [
    ...reviews.map(readReview),
    // Any workflow can make this check run, so it may hold and nothing more.
    ...checks.map(({ source, isCompleted }) => ({
      source,
      commit: head,
      signal: isCompleted ? NO_VERDICT : WORKING,
    })),
  ],
  readThread: readPlainThread,
};
