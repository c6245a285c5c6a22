// Colours and columns for a terminal.

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
export type Paint = (style: Style, text: string) => string;

export const PLAIN: Paint = (_style, text) => text;

/** Lines up the cells, which must not be painted yet. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
    }
  }
  const padCell = (cell: string, column: number) => cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(padCell).join('  ').trimEnd());
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Each part that has any lines, with a blank line after it. */
export function joinParagraphs(...parts: (readonly string[])[]): string[] {
  return parts.filter((lines) => lines.length > 0).flatMap((lines) => [...lines, '']);
}
