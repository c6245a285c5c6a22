// Reads what `git diff` prints.

export interface DiffLine {
  kind: '+' | '-' | ' ';
  /** In the new file. A removed line has the number of the line that follows it. */
  line: number;
  text: string;
}

export interface Hunk {
  /** The line that opens the function around it, as git guesses it. It may be empty. */
  functionLine: string;
  lines: DiffLine[];
}

export interface ChangedName {
  path: string;
  previousPath: string | null;
  status: 'added' | 'deleted' | 'modified' | 'renamed';
}

export interface ChangedFile extends ChangedName {
  /** Null where the file is too large to read. */
  hunks: Hunk[] | null;
}

const STATUSES: Record<string, ChangedName['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

/** Reads `git diff --name-status -z`: a status and a path, or for a rename two paths. */
export function parseNames(output: string): ChangedName[] {
  const fields = output.split('\0').slice(0, -1);
  const names: ChangedName[] = [];
  let index = 0;
  while (index < fields.length) {
    const [code = '', first = '', second = ''] = fields.slice(index, index + 3);
    const status = STATUSES[code.charAt(0)] ?? 'modified';
    if (status === 'renamed') {
      names.push({ status, previousPath: first, path: second });
      index += 3;
    } else {
      names.push({ status, previousPath: null, path: first });
      index += 2;
    }
  }
  return names;
}

/** The hunks of each file in a patch, in order. Names come from `parseNames`, which needs no unquoting. */
export function parsePatch(patch: string): Hunk[][] {
  const files: Hunk[][] = [];
  let header: string | undefined;
  let hunk: Hunk | undefined;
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
      hunk = { functionLine: row.replace(/^@@ .*? @@/, '').trim(), lines: [] };
      files.at(-1)?.push(hunk);
    } else if (hunk && (kind === '+' || kind === '-' || kind === ' ')) {
      hunk.lines.push({ kind, line, text: row.slice(1).replace(/\r$/, '') });
      if (kind !== '-') line++;
    }
  }
  return files;
}
