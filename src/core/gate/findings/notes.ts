// Turns a reader's notes into findings, by one of the rules.
import { readHeading } from '../../markup/heading.js';
import type { Note } from '../../reviewers/reviewer.js';
import { worstSeverity } from '../../reviewers/severity.js';
import { SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { followPlace } from '../facts/places.js';
import { findWritingTime } from '../reading/reading.js';
import {
  type Appearance,
  type Disposition,
  type Finding,
  type FindingContext,
  isOpen,
  OPEN,
  pickShownRaising,
  type Raising,
} from './finding.js';
import { createFinding, type NoteRule } from './rules.js';
import { measureGap, normalizeTitle } from './sameness.js';

// Twins are compared pair by pair, so a body with thousands of one title must not be.
const MAX_TWINS_COMPARED = 50;
const MAX_TWINS_SCANNED = 500;

interface NoteGroup {
  id: string;
  formerIds: string[];
  raisings: [Raising, ...Raising[]];
}

export function toAppearance({ note, statement }: Raising, facts: Facts): Appearance {
  const { source, commit, atHead } = statement;
  return {
    commit: commit ?? (atHead ? facts.snapshot.pull.head : null),
    at: findWritingTime(statement),
    reviewId: source.surface === 'review' ? source.id : null,
    path: note.path,
    lines: note.lines,
    severity: note.severity,
  };
}

/** Each raising with the id that release 1 made of it. Twins within one post are told apart by their order. */
function listRaisings(rule: NoteRule, context: FindingContext): { id: string; raising: Raising }[] {
  const { reading } = context;
  const listed: { id: string; raising: Raising }[] = [];
  for (const statement of reading.statements) {
    const twins = new Map<string, number>();
    for (const note of statement.notes) {
      const raising = { note, statement };
      if (note.kind !== rule.note || !rule.stillApplies(raising, context)) continue;
      const asRead =
        note.release1 && !note.release1.isShared ? { ...note, ...note.release1 } : note;
      const identity = rule.identity(asRead, reading);
      const twin = twins.get(JSON.stringify(identity)) ?? 0;
      twins.set(JSON.stringify(identity), twin + 1);
      listed.push({
        id: deriveFindingId(reading.reviewer.name, rule.note, ...identity, twin),
        raising,
      });
    }
  }
  return listed;
}

function groupNotesById(rule: NoteRule, context: FindingContext): NoteGroup[] {
  const groups = new Map<string, NoteGroup>();
  for (const { id, raising } of listRaisings(rule, context)) {
    const group = groups.get(id);
    if (group) group.raisings.push(raising);
    else groups.set(id, { id, formerIds: [], raisings: [raising] });
  }
  return [...groups.values()];
}

/** The nearest of the earlier findings with this title that is the same finding. */
function findSameGroup(
  raising: Raising,
  candidates: readonly NoteGroup[],
  facts: Facts,
): NoteGroup | undefined {
  const appearance = toAppearance(raising, facts);
  let nearest: { group: NoteGroup; gap: number } | undefined;
  const couldMatch = candidates.slice(-MAX_TWINS_SCANNED).filter(({ raisings }) => {
    const { note, statement } = raisings.at(-1) ?? raisings[0];
    // Twins in one post are two findings, and another file matters only if it may have been renamed.
    if (statement === raising.statement) return false;
    return note.path === appearance.path || !facts.isChanged(note.path);
  });
  for (const group of couldMatch.slice(-MAX_TWINS_COMPARED)) {
    const last = group.raisings.at(-1);
    if (!last) continue;
    const gap = measureGap(toAppearance(last, facts), appearance, facts);
    if (gap !== undefined && (!nearest || gap < nearest.gap)) nearest = { group, gap };
  }
  return nearest?.group;
}

/** Where release 1's way gives two different findings one id, the first raised keeps it. */
function groupNotesByPlace(rule: NoteRule, context: FindingContext): NoteGroup[] {
  const { reading, facts } = context;
  const byTitle = new Map<string, NoteGroup[]>();
  const takenIds = new Set<string>();
  for (const { id, raising } of listRaisings(rule, context)) {
    const { note, statement } = raising;
    const key = JSON.stringify([normalizeTitle(note.title), note.key]);
    const candidates = byTitle.get(key) ?? [];
    byTitle.set(key, candidates);

    let group = findSameGroup(raising, candidates, facts);
    if (group) {
      group.raisings.push(raising);
      if (!takenIds.has(id)) group.formerIds.push(id);
    } else {
      const ownId = takenIds.has(id)
        ? deriveFindingId(id, note.title, note.lines, statement.commit)
        : id;
      group = { id: ownId, formerIds: [], raisings: [raising] };
      candidates.push(group);
    }
    takenIds.add(id);
    if (note.release1?.isShared) {
      const identity = rule.identity({ ...note, ...note.release1 }, reading);
      group.formerIds.push(deriveFindingId(reading.reviewer.name, rule.note, ...identity, 0));
    }
  }
  return [...byTitle.values()].flat();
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
  const setting = rule.findAllowance?.(finding, context);
  return setting ? { state: 'allowed', setting } : OPEN;
}

export function collectNoteFindings(rule: NoteRule, context: FindingContext): Finding[] {
  const groups = rule.followsLines
    ? groupNotesByPlace(rule, context)
    : groupNotesById(rule, context);
  return groups.map(({ id, formerIds, raisings }) => {
    const { note, statement } = pickShownRaising(raisings);
    const finding = createFinding({
      id,
      formerIds,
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
      appearances: raisings.map((raising) => toAppearance(raising, context.facts)),
    });
    if (rule.pairs) finding.pairs = rule.pairs;
    return { ...finding, disposition: findDisposition(finding, rule, context) };
  });
}

/** Shows a finding whose file has been renamed where it now is. */
function followRename(finding: Finding, facts: Facts): Finding {
  const { path, lines, atHead } = finding;
  const commit = finding.appearances.at(-1)?.commit;
  if (atHead || !isOpen(finding) || path === null || facts.isChanged(path)) return finding;
  if (!commit || !SHA.test(commit)) return finding;
  const now = followPlace({ commit, path, lines }, facts.snapshot.pull.head, facts);
  return now.path === path ? finding : { ...finding, path: now.path, lines: now.lines };
}

/** A summary lists, without their place, findings that a review gives in full. Those count once. */
export function collectBodyFindings(rule: NoteRule, context: FindingContext): Finding[] {
  const findings = collectNoteFindings(rule, context);
  const placedTitles = new Set(
    findings.filter(({ path }) => path !== null).map(({ title }) => normalizeTitle(title)),
  );
  const isEcho = ({ path, title, raisings }: Finding) =>
    path === null &&
    raisings.at(-1)?.statement.source.surface === 'comment' &&
    placedTitles.has(normalizeTitle(title));
  return findings
    .filter((finding) => !isEcho(finding))
    .map((finding) => followRename(finding, context.facts));
}
