// Turns a reader's notes into findings, by one of the rules.
import { readHeading } from '../../markup/heading.js';
import type { Note } from '../../reviewers/reviewer.js';
import { worstSeverity } from '../../reviewers/severity.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import {
  OPEN,
  pickShownRaising,
  type Disposition,
  type Finding,
  type FindingContext,
  type Raising,
} from './finding.js';
import { normalizeTitle } from './lapse.js';
import { createFinding, NOTE_RULES, type NoteRule } from './rules.js';

type Raisings = [Raising, ...Raising[]];

/** Twins within one post are told apart by their order. */
function groupNotesById(rule: NoteRule, context: FindingContext): Map<string, Raisings> {
  const { reading } = context;
  const groups = new Map<string, Raisings>();
  for (const statement of reading.statements) {
    const twins = new Map<string, number>();
    for (const note of statement.notes) {
      const raising = { note, statement };
      if (note.kind !== rule.note || !rule.stillApplies(raising, context)) continue;
      const identity = rule.identity(note, reading);
      const twin = twins.get(JSON.stringify(identity)) ?? 0;
      twins.set(JSON.stringify(identity), twin + 1);
      const id = deriveFindingId(reading.reviewer.name, rule.note, ...identity, twin);
      const earlier = groups.get(id);
      if (earlier) earlier.push(raising);
      else groups.set(id, [raising]);
    }
  }
  return groups;
}

export function isDeclaredHarmless({ headings }: Note, { settings }: Facts): boolean {
  return settings['harmless-sections'].some((heading) =>
    headings.includes(readHeading(heading).name),
  );
}

function findDisposition(finding: Finding, rule: NoteRule, context: FindingContext): Disposition {
  if (rule.noted) return { state: 'noted', cause: rule.noted };
  const cause = rule.findLapse?.(finding, context);
  if (cause) return { state: 'lapsed', cause };
  if (finding.raisings.every(({ note }) => isDeclaredHarmless(note, context.facts))) {
    return { state: 'allowed', setting: 'harmless-sections' };
  }
  return OPEN;
}

export function collectNoteFindings(rule: NoteRule, context: FindingContext): Finding[] {
  const findings: Finding[] = [];
  for (const [id, raisings] of groupNotesById(rule, context)) {
    const { note, statement } = pickShownRaising(raisings);
    const finding = createFinding({
      id,
      reviewer: context.reading.reviewer.name,
      kind: rule.kind,
      title: note.title,
      severity: worstSeverity(raisings.map((raising) => raising.note.severity)),
      path: note.path,
      lines: note.lines,
      url: statement.source.url,
      quote: note.quote,
      count: note.count,
      atHead: statement.atHead,
      raisings,
    });
    if (rule.pairs) finding.pairs = rule.pairs;
    findings.push({ ...finding, disposition: findDisposition(finding, rule, context) });
  }
  return findings;
}

/** A summary lists, without their place, findings that a review gives in full. Those count once. */
export function collectBodyFindings(context: FindingContext): Finding[] {
  const findings = collectNoteFindings(NOTE_RULES.bodyFinding, context);
  const placedTitles = new Set(
    findings.filter(({ path }) => path !== null).map(({ title }) => normalizeTitle(title)),
  );
  const isEcho = ({ path, title, raisings }: Finding) =>
    path === null &&
    raisings.at(-1)?.statement.source.surface === 'comment' &&
    placedTitles.has(normalizeTitle(title));
  return findings.filter((finding) => !isEcho(finding));
}
