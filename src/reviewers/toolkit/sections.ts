// Accounting for sections: each is known to be harmless, known to hold work, or unknown.
import { severityNamed } from '../../gate/severity.js';
import { withoutIcon } from '../../markup/heading.js';
import { labelledText, type Line, type Section } from '../../markup/nodes.js';
import { linesIn, nowhere, opensItem, sectionsIn, textIn } from '../../markup/walk.js';
import { clip } from '../../text/words.js';
import type { Note } from '../reviewer.js';
import { note, upTo } from './notes.js';

export type Reading = (section: Section, layout: Layout) => Note[];

export interface Layout {
  /** Matched against a section's name; the first rule that matches reads it. */
  rules: readonly (readonly [RegExp, Reading])[];
  unknown: Reading;
}

const ruleFor = (section: Section, layout: Layout): Reading | undefined =>
  layout.rules.find(([pattern]) => pattern.test(section.name))?.[1];

function account(section: Section, layout: Layout): Note[] {
  const read =
    ruleFor(section, layout) ?? (section.form === 'region' ? accountFor : layout.unknown);
  // A heading has no end, so it takes in the sections that follow it. Those we know speak for themselves.
  const known =
    section.form === 'heading' ? sectionsIn(section).filter((child) => ruleFor(child, layout)) : [];
  const apart = new Set<unknown>(known);
  const own = { ...section, children: section.children.filter((child) => !apart.has(child)) };
  const named = (found: Note): Note => ({ ...found, headings: [section.name, ...found.headings] });
  return [...read(own, layout).map(named), ...known.flatMap((child) => account(child, layout))];
}

/** The notes of every section directly below `section`. */
export const accountFor: Reading = (section, layout) =>
  sectionsIn(section).flatMap((child) => account(child, layout));

const passed = (kind: 'harmless' | 'drift', { title, form, ...section }: Section): Note[] =>
  form === 'region'
    ? []
    : [
        note(kind, title.text, {
          quote: clip(textIn(linesIn({ ...section, title, form }, nowhere)), 400),
        }),
      ];

/** Harmless itself; the sections inside it are accounted for. */
export const harmless: Reading = (section, layout) => [
  ...passed('harmless', section),
  ...accountFor(section, layout),
];

/** Harmless with all that it holds, because its inner titles are free text. */
export const opaque: Reading = (section, layout) =>
  section.form === 'heading' ? harmless(section, layout) : passed('harmless', section);

export const unknownSection = (section: Section): Note[] => [
  note('section', section.title.text || 'A section with no title', {
    quote: textIn(linesIn(section)),
    key: textIn(linesIn(section)),
  }),
];

export function unknownText(lines: readonly Line[]): Note[] {
  const quote = lines.map((line) => labelledText(line.spans)).join('\n');
  return lines.length
    ? [
        note('section', 'Text outside any section', {
          quote,
          key: quote,
          headings: ['text outside any section'],
        }),
      ]
    : [];
}

const WORK_SIGNS = [
  /[❌✗✘⛔🚫🛑🚨⚠🔴]/u,
  /\w\.[a-z]\w{0,9}:\d/i,
  /\b[1-9]\d* (?:\w+ )?(?:issue|finding|problem|comment|warning|error|concern|bug|suggestion|failure|fail)(?:s|ed)?\b/i,
  /\bP[0-3]\b|\b(?:critical|major|high|medium|moderate|minor|low)[ -](?:severity|risk|priority|issue)|\bseverity: /i,
  /^\W{0,4}(?:critical|major|high|medium|moderate|minor|low|nit|nitpick|trivial|failed) ?[:·|–—]/i,
];

/** A count, a severity, a failure mark or a `path:line`. */
export function looksLikeWork(line: Line): boolean {
  if (line.role === 'code') return false;
  const labels = line.spans
    .filter((span) => span.image || span.bold || span.italic)
    .map((span) => withoutIcon(span.text).replace(/:\s*$/, ''));
  const text = labelledText(line.spans);
  return (
    labels.some((label) => severityNamed(label) !== null || /^failed$/i.test(label)) ||
    WORK_SIGNS.some((sign) => sign.test(text))
  );
}

export const titleLooksLikeWork = ({ count, name, title }: Section): boolean =>
  Boolean(count) ||
  looksLikeWork(title) ||
  /\b(?:critical|major|high|medium|moderate|minor|low|nit(?:pick)?s?|failed|failing)\b(?!-)/.test(
    name,
  );

/** In a standing summary, which is mostly decoration, an unknown section holds only if it looks like work. */
export const unknownInSummary: Reading = (section, layout) =>
  titleLooksLikeWork(section) || linesIn(section, nowhere).some(looksLikeWork)
    ? unknownSection(section)
    : [...passed('drift', section), ...accountFor(section, layout)];

/** A section that holds findings. What it counts, or else that it has any text, holds even if `read` finds none. */
export const findings =
  (read: (section: Section) => Note[]): Reading =>
  (section) => {
    const lines = linesIn(section);
    return upTo(
      section.count || Math.min(1, lines.length),
      read(section),
      'finding',
      section.title.text || section.name,
      textIn(lines),
    );
  };

export const filesListedIn = (section: Section): string[] =>
  linesIn(section)
    .filter(opensItem)
    .map((line) => {
      const lead = line.spans.find((span) => span.text.trim());
      return (
        lead?.code ? lead.text : line.text.replace(/(?: \(\d+ hunks?\)| is excluded by |: ).*/, '')
      )
        .replace(/\u200b/g, '')
        .trim();
    });

export const unreadFiles: Reading = (section) => {
  const reason = withoutIcon(section.title.text);
  const named = filesListedIn(section).map((path) =>
    note('unread-file', 'The reviewer did not read this file', { path, quote: reason }),
  );
  return upTo(section.count ?? 1, named, 'unread-file', reason, textIn(linesIn(section)));
};
