import { readHeading } from '../../markup/heading.js';
import type { Note } from '../../reviewers/reviewer.js';
import { worstSeverity } from '../../reviewers/severity.js';
import type { Facts } from '../facts/facts.js';
import { createFinding, deriveFindingId, OPEN, type Finding } from './finding.js';
import type { BoundStatement, Reading } from '../reading/reading.js';

/** One note, with every time that the reviewer raised it. */
export interface Raised {
  id: string;
  /** The latest time, or the latest at the head if there is one. */
  note: Note;
  evidence: BoundStatement;
  all: { note: Note; evidence: BoundStatement }[];
}

/** Collects the notes of one kind by identity. Twins within one post are told apart by their order. */
export function raisedIn(
  { reviewer, statements: evidence }: Reading,
  kind: Note['kind'],
  identify: (note: Note, evidence: BoundStatement) => unknown[] | undefined,
): Raised[] {
  const raised = new Map<string, Raised>();
  for (const said of evidence) {
    const twins = new Map<string, number>();
    for (const note of said.notes.filter((candidate) => candidate.kind === kind)) {
      const identity = identify(note, said);
      if (!identity) continue;
      const twin = twins.get(JSON.stringify(identity)) ?? 0;
      twins.set(JSON.stringify(identity), twin + 1);
      const id = deriveFindingId(reviewer.name, kind, ...identity, twin);
      const earlier = raised.get(id);
      const shown = earlier?.evidence.atHead && !said.atHead ? earlier : { note, evidence: said };
      raised.set(id, {
        id,
        note: shown.note,
        evidence: shown.evidence,
        all: [...(earlier?.all ?? []), { note, evidence: said }],
      });
    }
  }
  return [...raised.values()];
}

export function isDeclaredHarmless({ all }: Pick<Raised, 'all'>, { settings }: Facts): boolean {
  const harmless = settings['harmless-sections'].map((heading) => readHeading(heading).name);
  return all.every(({ note }) => note.headings.some((heading) => harmless.includes(heading)));
}

export function findingFrom(
  raised: Raised,
  { reviewer }: Reading,
  facts: Facts,
  fields: Pick<Finding, 'kind' | 'hold'> & Partial<Finding>,
): Finding {
  const { title, path, lines, quote, count } = raised.note;
  return createFinding({
    id: raised.id,
    reviewer: reviewer.name,
    title,
    path,
    lines,
    quote,
    count,
    severity: worstSeverity(raised.all.map(({ note }) => note.severity)),
    url: raised.evidence.source.url,
    atHead: raised.evidence.atHead,
    disposition: isDeclaredHarmless(raised, facts)
      ? { state: 'allowed', setting: 'harmless-sections' }
      : OPEN,
    ...fields,
  });
}

/** For what belongs to one commit. Under `carry-over` that is the earliest with this patch, so dismissals carry too. */
export const commitKey = ({ heads }: Reading): string | undefined => heads.at(-1);

/** Notes that lapse with their commit, or when their summary is rewritten. */
export const isCurrent = ({ atHead, isOverwritten }: BoundStatement): boolean =>
  atHead && !isOverwritten;
