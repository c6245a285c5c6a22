import { z } from 'zod';
import { readIfPresent } from '../../../lib/terminal/files.js';
import type { Candidate } from '../files/candidates.js';
import {
  CaseId,
  isConfirmed,
  parseCases,
  type Bug,
  type Case,
  type Entry,
} from '../files/cases.js';
import { parseRows, rowOf, validate, writeRows, type Row } from '../files/json.js';

const Dropped = z.object({ id: CaseId, kind: z.enum(['positive', 'clean']) });
type Dropped = z.infer<typeof Dropped>;

export const droppedFileFor = (casesFile: string): string =>
  `${casesFile.replace(/\.jsonl$/, '')}.dropped.jsonl`;

type Change = Pick<Candidate, 'id' | 'base' | 'head' | 'intent' | 'source' | 'pull'>;

export function positiveCase(change: Change, bug: Bug, confirmedBy: string): Case {
  const { id, base, head, intent, source, pull } = change;
  return { id, kind: 'positive', base, head, intent, bug, confirmed_by: confirmedBy, source, pull };
}

export function cleanCase({ id, base, head, intent, pull }: Change): Case {
  return { id, kind: 'clean', base, head, intent, pull };
}

/** The decisions made so far. Each is on disk before the next question, so stopping loses none. */
export class Ledger {
  readonly file: string;
  private cases: Row<Entry>[] = [];
  private dropped: Row<Dropped>[] = [];

  private constructor(file: string) {
    this.file = file;
  }

  static async open(file: string): Promise<Ledger> {
    const ledger = new Ledger(file);
    await ledger.load();
    return ledger;
  }

  /** Also called before each write: a walk is slow, and the files may be edited meanwhile. */
  private async load(): Promise<void> {
    const droppedFile = droppedFileFor(this.file);
    this.cases = parseCases((await readIfPresent(this.file)) ?? '', this.file);
    this.dropped = parseRows((await readIfPresent(droppedFile)) ?? '', droppedFile, (json, where) =>
      validate(Dropped, json, where),
    );
  }

  get entries(): Entry[] {
    return this.cases.map(({ value }) => value);
  }

  /** A change once taken for clean comes up again when a later revert or fix points at it. */
  isDecided({ id, kind, head }: Candidate): boolean {
    const settles = (other: Entry | Dropped): boolean =>
      other.kind === kind || other.kind === 'positive';
    return (
      this.entries.some((entry) => isConfirmed(entry) && entry.head === head && settles(entry)) ||
      this.dropped.some(({ value }) => value.id === id && settles(value))
    );
  }

  /** Replaces the case with this id and, for a bug, any claim that the same change is clean. */
  async accept(item: Case): Promise<void> {
    await this.load();
    const isReplaced = ({ id, kind, head }: Entry): boolean =>
      id === item.id || (kind === 'clean' && head === item.head);
    this.cases = [...this.cases.filter(({ value }) => !isReplaced(value)), rowOf(item)];
    await writeRows(this.file, this.cases);
    if (this.dropped.some(({ value }) => value.id === item.id))
      await this.writeDropped(item.id, []);
  }

  /** Also takes back an earlier acceptance. Dropping a suspicion leaves a clean case as it is. */
  async drop({ id, kind }: Dropped): Promise<void> {
    await this.load();
    await this.writeDropped(id, [rowOf({ id, kind })]);
    const others = this.cases.filter(({ value }) => value.id !== id || value.kind !== kind);
    if (others.length < this.cases.length) await writeRows(this.file, (this.cases = others));
  }

  private async writeDropped(id: string, rows: Row<Dropped>[]): Promise<void> {
    this.dropped = [...this.dropped.filter(({ value }) => value.id !== id), ...rows];
    await writeRows(droppedFileFor(this.file), this.dropped);
  }
}
