import { z } from 'zod';
import { readIfPresent } from '../../../lib/terminal/files.js';
import type { Candidate } from '../files/candidates.js';
import {
  CaseId,
  isConfirmed,
  nameCompanionFile,
  parseCases,
  type Case,
  type Entry,
} from '../files/cases.js';
import { createRow, parseRows, validate, writeRows, type Row } from '../files/json.js';

const Dropped = z.object({ id: CaseId, kind: z.enum(['positive', 'clean']) });
type Dropped = z.infer<typeof Dropped>;

function parseDropped(text: string, file: string): Row<Dropped>[] {
  return parseRows(text, file, (json, where) => validate(Dropped, json, where));
}

/** A change once taken for clean comes up again when a later revert or fix points at it. */
function settles(decision: Entry | Dropped, candidate: Candidate): boolean {
  return decision.kind === candidate.kind || decision.kind === 'positive';
}

/** The decisions made so far. Each is on disk before the next question, so stopping loses none. */
export class Decisions {
  /** The cases file. The candidates that were dropped are listed beside it. */
  readonly file: string;
  readonly #droppedFile: string;
  #cases: Row<Entry>[] = [];
  #dropped: Row<Dropped>[] = [];

  private constructor(file: string) {
    this.file = file;
    this.#droppedFile = nameCompanionFile(file, 'dropped');
  }

  static async open(file: string): Promise<Decisions> {
    const decisions = new Decisions(file);
    await decisions.#load();
    return decisions;
  }

  get entries(): Entry[] {
    return this.#cases.map(({ value }) => value);
  }

  listUndecided(candidates: readonly Candidate[]): Candidate[] {
    return candidates.filter((candidate) => !this.#isDecided(candidate));
  }

  /** Replaces the case with this id, and any claim that the same change is clean. */
  async accept(item: Case): Promise<void> {
    await this.#load();
    const isReplaced = ({ id, kind, head }: Entry): boolean =>
      id === item.id || (kind === 'clean' && head === item.head);
    this.#cases = this.#cases.filter(({ value }) => !isReplaced(value));
    this.#cases.push(createRow(item));
    await writeRows(this.file, this.#cases);

    const stillDropped = this.#dropped.filter(({ value }) => value.id !== item.id);
    if (stillDropped.length < this.#dropped.length) {
      this.#dropped = stillDropped;
      await writeRows(this.#droppedFile, this.#dropped);
    }
  }

  /** Also takes back an earlier acceptance. Dropping a suspicion leaves a clean case as it is. */
  async drop({ id, kind }: Dropped): Promise<void> {
    await this.#load();
    this.#dropped = this.#dropped.filter(({ value }) => value.id !== id);
    this.#dropped.push(createRow({ id, kind }));
    await writeRows(this.#droppedFile, this.#dropped);

    const stillAccepted = this.#cases.filter(({ value }) => value.id !== id || value.kind !== kind);
    if (stillAccepted.length < this.#cases.length) {
      this.#cases = stillAccepted;
      await writeRows(this.file, this.#cases);
    }
  }

  #isDecided(candidate: Candidate): boolean {
    const isAccepted = this.entries.some(
      (entry) => isConfirmed(entry) && entry.head === candidate.head && settles(entry, candidate),
    );
    const isDropped = this.#dropped.some(
      ({ value }) => value.id === candidate.id && settles(value, candidate),
    );
    return isAccepted || isDropped;
  }

  /** Also called before each write: a walk is slow, and the files may be edited meanwhile. */
  async #load(): Promise<void> {
    this.#cases = parseCases((await readIfPresent(this.file)) ?? '', this.file);
    this.#dropped = parseDropped((await readIfPresent(this.#droppedFile)) ?? '', this.#droppedFile);
  }
}
