// Colours and columns for a terminal.

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
export type Paint = (style: Style, text: string) => string;

export const PLAIN: Paint = (_style, text) => text;

/** Lines up the cells, which must not be painted yet. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, index) =>
    rows.reduce((widest, row) => Math.max(widest, row[index]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** Each part that has any lines, with a blank line after it. */
export const joinParagraphs = (...parts: (readonly string[])[]): string[] =>
  parts.flatMap((lines) => (lines.length ? [...lines, ''] : []));
