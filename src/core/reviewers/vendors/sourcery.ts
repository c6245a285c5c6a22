// Sourcery. Its proof is a full review, which opens with a greeting.
import { opensListItem, readBoldOpening } from '../../markup/line.js';
import type { Document, Line, Section } from '../../markup/nodes.js';
import { joinLines, listLines, splitIntoRuns, topLevel } from '../../markup/walk.js';
import type {
  Note,
  ParsedPost,
  ParsedReview,
  Reviewer,
  ReviewerPosts,
  Statement,
} from '../reviewer.js';
import { readFieldSeverity, type FindingLabel } from '../toolkit/labels.js';
import { parseSections, type Layout } from '../toolkit/layout.js';
import {
  createNote,
  listVisibleText,
  noteUnknownText,
  padToCount,
  readPlainFinding,
  readPlainThread,
} from '../toolkit/notes.js';
import { parseOpaqueSection, parseUnknownSection } from '../toolkit/sections.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  readOpeningRefusal,
  readUnknownReview,
  refused,
  WORKING,
} from '../toolkit/signals.js';
import { looksLikeWork } from '../toolkit/work.js';

const GREETING =
  /^Hey\b.{0,60}?- I['’]ve (?:reviewed your changes and they look great!$|found (\d+) (?:\w+ )?issues?\b(?:.{0,80}?\b(\d+) other issue)?|left some high level feedback)/;
const SECURITY_COUNT = /\bfound (\d+) security issue/;
const FEEDBACK = 'high level feedback';
const BOILERPLATE =
  /^(?:Your trial expires|Help me be more useful|Sourcery is free for open source|(?:Security issues|General comments|Blocking issues):?$)/;
const REFUSAL = /^Sorry\b/;

const LAYOUT: Layout = {
  rules: [
    { name: /^sourcery assessment$/, parse: parseAssessment },
    { name: /^prompt for ai agents$/, parse: parseOpaqueSection },
    { name: /^sourcery is free for open source/, parse: parseOpaqueSection },
  ],
  parseUnknown: parseUnknownSection,
};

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
  read: readPosts,
  readThread,
};

function readPosts({ reviews, comments, checks, head }: ReviewerPosts): Statement[] {
  return [
    ...reviews.map(readReview),
    ...comments.map(readComment),
    ...checks.map((check) => readCheck(check, head)),
  ];
}

function readReview(review: ParsedReview): Statement {
  const { source, commit, root, body } = review;
  const [opening, ...rest] = listLines(root, topLevel);
  const sectionNotes = parseSections(root, LAYOUT);

  const greeting = GREETING.exec(opening?.prose ?? '');
  if (greeting) {
    const [, issues = 0, otherIssues = 0] = greeting;
    const claim = { count: Number(issues) + Number(otherIssues) };
    const { feedback, unknown } = readFeedback(rest, greeting.input);
    const notes = feedback.concat(sectionNotes, noteUnknownText(unknown));
    return { source, commit, signal: FINISHED, claim, notes };
  }

  const refusal = readOpeningRefusal(review, REFUSAL);
  const hasUnknownSection = sectionNotes.some((note) => note.kind === 'section');
  if (!opening && body.trim() !== '' && !hasUnknownSection) {
    const signal = refusal ?? nothing('a bare assessment is not a full review');
    return { source, commit, signal, notes: sectionNotes, claim: { count: 0 } };
  }
  return { source, commit, signal: refusal ?? readUnknownReview(review) };
}

/** The bullets below the greeting are findings that have no thread. */
function readFeedback(lines: Line[], greeting: string): { feedback: Note[]; unknown: Line[] } {
  const itemsAndCode = lines.filter(({ role }) => role === 'item' || role === 'code');
  const items = splitIntoRuns(itemsAndCode, opensListItem);
  const threaded = new Set(listSecurityItems(lines, greeting));
  const found = items
    .filter(([opening]) => !threaded.has(opening))
    .map((item) => readPlainFinding(item));
  const feedback = padToCount(found, {
    count: greeting.includes(FEEDBACK) ? 1 : 0,
    kind: 'finding',
    heading: FEEDBACK,
    quote: joinLines(lines),
  });
  const itemLines = new Set(items.flat());
  const unknown = lines.filter((line) => !itemLines.has(line) && !BOILERPLATE.test(line.prose));
  return { feedback, unknown };
}

/** Each of these repeats a thread, which the greeting counts. If one is missing, that is a miscount. */
function listSecurityItems(lines: Line[], greeting: string): Line[] {
  const count = Number(SECURITY_COUNT.exec(greeting)?.[1] ?? 0);
  const lists = splitIntoRuns(lines, (line) => line.role === 'paragraph');
  const list = lists.find(([label]) => /^Security issues:?$/.test(label.prose)) ?? [];
  return list.filter(opensListItem).slice(0, count);
}

function parseAssessment(section: Section, layout: Layout): Note[] {
  return readVerdict(section).concat(parseSections(section, layout));
}

/** Anything but a bold "Approved." is a risk. */
function readVerdict(assessment: Section): Note[] {
  const [verdict, ...rest] = listLines(assessment, topLevel);
  if (!verdict) {
    return [createNote('risk', assessment.title.text)];
  }
  const label = readBoldOpening(verdict);
  if (label === 'Approved.') {
    return noteUnknownText(rest.filter(looksLikeWork));
  }
  return [createNote('risk', label || verdict.text, { quote: verdict.text })];
}

function readComment(comment: ParsedPost): Statement {
  const signal = readOpeningRefusal(comment, REFUSAL) ?? NO_VERDICT;
  return { source: comment.source, commit: null, signal };
}

/** It is green even with no review, so it may hold and nothing more. */
function readCheck(check: ReviewerPosts['checks'][number], commit: string): Statement {
  const { source, conclusion } = check;
  const text = `${check.title} ${check.summary}`;
  if (!check.isCompleted) {
    return { source, commit, signal: WORKING };
  }
  if (conclusion === 'skipped') {
    return { source, commit, signal: refused(text, 'skipped') };
  }
  const notes: Note[] = [];
  if (conclusion === 'failure') {
    notes.push(createNote('risk', 'Its check run reports blocking findings', { quote: text }));
  }
  return { source, commit, signal: NO_VERDICT, notes };
}

function readThread(firstComment: Document): FindingLabel {
  const label = readPlainThread(firstComment).title;
  // "High · The title"
  const [severity = '', ...titleParts] = label.split(' · ');
  if (titleParts.length > 0) {
    return { title: titleParts.join(' · '), severity: readFieldSeverity(severity) };
  }
  // The older form is "**nitpick (typo):** The title".
  const [opening] = listVisibleText(firstComment);
  return { title: opening?.text ?? label, severity: label.startsWith('nitpick') ? 'nit' : null };
}
