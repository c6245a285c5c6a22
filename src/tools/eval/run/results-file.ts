// The results of a run, saved as each one arrives so that the run can be resumed.
import pLimit from 'p-limit';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import type { Case } from '../files/cases.js';
import { createRow, type Row, writeRows } from '../files/json.js';
import { type CaseReview, isStale, parseResults, type Result } from '../files/results.js';

/** What to do with results already in the file: `own` keeps them if this reviewer made them. */
export type KeepPolicy = 'own' | 'any' | 'none';

export interface ResultsFileOptions {
  file: string;
  cases: readonly Case[];
  /** Tells this reviewer's results from another's. A digest, since a command can hold a key. */
  fingerprint: string;
  keep: KeepPolicy;
}

async function readKeptRows({ file, keep, fingerprint }: ResultsFileOptions) {
  if (keep === 'none') return [];
  const rows = parseResults((await readIfPresent(file)) ?? '', file);
  const isForeign = ({ value }: Row<Result>): boolean =>
    'findings' in value && value.run !== undefined && value.run !== fingerprint;
  if (keep === 'own' && rows.some(isForeign)) {
    throw new UsageError(
      `${file} holds the results of another reviewer command. Name a new file with --results, discard them with --restart, or add to them with --resume.`,
    );
  }
  return rows;
}

export class ResultsFile {
  readonly #options: ResultsFileOptions;
  readonly #rows: Map<string, Row<Result>>;
  readonly #oneAtATime = pLimit(1);

  private constructor(options: ResultsFileOptions, rows: readonly Row<Result>[]) {
    this.#options = options;
    this.#rows = new Map(rows.map((row) => [row.value.id, row]));
  }

  static async open(options: ResultsFileOptions): Promise<ResultsFile> {
    return new ResultsFile(options, await readKeptRows(options));
  }

  hasGoodResult(item: Case): boolean {
    const result = this.#rows.get(item.id)?.value;
    return result !== undefined && 'findings' in result && !isStale(result, item);
  }

  record({ id, base, head }: Case, review: CaseReview): Promise<void> {
    this.#rows.set(id, createRow({ id, ...review, base, head, run: this.#options.fingerprint }));
    return this.save();
  }

  /** In the order of the cases, then the results that match none. */
  save(): Promise<void> {
    const { file, cases } = this.#options;
    const ids = new Set([...cases.map(({ id }) => id), ...this.#rows.keys()]);
    const rows = [...ids].flatMap((id) => this.#rows.get(id) ?? []);
    return this.#oneAtATime(() => writeRows(file, rows));
  }
}
