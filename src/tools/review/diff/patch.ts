export interface DiffLine {
  kind: '+' | '-' | ' ';
  /** In the new file. A removed line has the number of the line that follows it. */
  line: number;
  text: string;
}

export interface ChangedFile {
  path: string;
  previousPath: string | null;
  status: 'added' | 'deleted' | 'modified' | 'renamed';
  /** Null where the file is too large to read. */
  hunks: DiffLine[][] | null;
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

/** Reads `git diff --name-status -z`. */
export function parseNames(output: string): Omit<ChangedFile, 'hunks'>[] {
  const fields = output.split('\0').slice(0, -1).reverse();
  const files = [];
  for (let code = fields.pop(); code; code = fields.pop()) {
    const status = STATUSES[code.charAt(0)] ?? 'modified';
    const previousPath = status === 'renamed' ? (fields.pop() ?? null) : null;
    files.push({ status, previousPath, path: fields.pop() ?? '' });
  }
  return files;
}

/** The hunks of each file in a patch, in order. Names come from `parseNames`, which needs no unquoting. */
export function parsePatch(patch: string): DiffLine[][][] {
  const files: DiffLine[][][] = [];
  let header: string | undefined;
  let hunk: DiffLine[] | undefined;
  let line = 0;
  for (const row of patch.split('\n')) {
    const kind = row.charAt(0);
    if (row.startsWith('diff --git ')) {
      // A file that becomes a link is printed twice under one header.
      if (row !== header) files.push([]);
      header = row;
      hunk = undefined;
    } else if (kind === '@') {
      line = Number(/ \+(\d+)/.exec(row)?.[1]);
      hunk = [];
      files.at(-1)?.push(hunk);
    } else if (hunk && (kind === '+' || kind === '-' || kind === ' ')) {
      hunk.push({ kind, line, text: row.slice(1).replace(/\r$/, '') });
      if (kind !== '-') line++;
    }
  }
  return files;
}

export const linesOf = (file: ChangedFile | undefined): DiffLine[] => file?.hunks?.flat() ?? [];

export const addsWithin = (file: ChangedFile | undefined, from: number, to: number): boolean =>
  linesOf(file).some(({ kind, line }) => kind === '+' && line >= from && line <= to);

/** Also true beside a removal, which changes what the lines around it do. */
export const changesWithin = (file: ChangedFile | undefined, from: number, to: number): boolean =>
  addsWithin(file, from, to) ||
  linesOf(file).some(({ kind, line }) => kind === '-' && line > from - 3 && line <= to + 3);

/** GitHub takes a comment on an added line, or on one of the three context lines around a change. */
export const canAnchor = (file: ChangedFile | undefined, at: number): boolean =>
  linesOf(file).some(({ kind, line }) => kind !== '-' && line === at);

/** Where a line of the old file is in the new one, or where it stood if it was removed. */
export function follow(file: ChangedFile, oldLine: number): number {
  let shift = 0;
  for (const { kind, line } of linesOf(file)) {
    const old = line - shift;
    if (old > oldLine) break;
    if (old === oldLine && kind !== '+') return Math.max(1, line);
    if (kind !== ' ') shift += kind === '+' ? 1 : -1;
  }
  return Math.max(1, oldLine + shift);
}
