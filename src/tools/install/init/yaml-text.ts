// Changes single entries of a YAML file in its text. Printing the parsed document would reflow the rest.
import { isMap, isNode, isScalar, Lexer, parse, parseDocument, stringify } from 'yaml';

export type Path = readonly (string | number)[];

/** Where `key: value` stands, with any comment on its last line. */
interface Span {
  start: number;
  end: number;
  column: number;
}

function findSpan(text: string, key: unknown, value: unknown): Span | undefined {
  if (!isNode(key) || !key.range) return undefined;
  const [start, keyEnd] = key.range;
  const valueEnd = isNode(value) && value.range ? value.range[1] : keyEnd;
  const lineEnd = text.indexOf('\n', text.slice(0, valueEnd).trimEnd().length);
  const column = start - (text.lastIndexOf('\n', start) + 1);
  return { start, end: lineEnd === -1 ? text.length : lineEnd, column };
}

function listComments(text: string): string[] {
  const tokens = [...new Lexer().lex(text)];
  return tokens.filter((token) => token.startsWith('#'));
}

function joinLines(lines: readonly string[], column: number): string {
  return lines.join(`\n${' '.repeat(column)}`);
}

export class YamlText {
  text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** The plain value, with aliases resolved. */
  get(path: Path): unknown {
    let value: unknown = parse(this.text, { logLevel: 'error' });
    for (const key of path)
      value = (value as Record<string | number, unknown> | null | undefined)?.[key];
    return value;
  }

  /** An entry as it is written, without its margin, and after the comments that stand right above it. */
  copy(path: Path): string[] {
    const span = this.#findEntries(path.slice(0, -1))?.get(path.at(-1));
    if (!span) throw new Error(`There is no entry ${path.join('.')}.`);
    const [, above = ''] = /^((?: *#.*\n)*) *$(?![^])/m.exec(this.text.slice(0, span.start)) ?? [];
    const written = above + ' '.repeat(span.column) + this.text.slice(span.start, span.end);
    return written.split('\n').map((line) => line.slice(span.column));
  }

  set(path: Path, value: unknown): void {
    const entry = stringify(
      { [String(path.at(-1))]: value },
      { lineWidth: 0, nullStr: '', singleQuote: true },
    );
    this.write(path, entry.trimEnd().split('\n'));
  }

  /** Replaces or adds an entry, given as `copy` gives one. The comments inside a replaced one move above it. */
  write(path: Path, entry: readonly string[]): void {
    const parentPath = path.slice(0, -1);
    const entries = this.#findEntries(parentPath);
    const span = entries?.get(path.at(-1));
    const last = [...(entries?.values() ?? [])].at(-1);
    if (span) {
      const comments = listComments(
        ' '.repeat(span.column) + this.text.slice(span.start, span.end),
      );
      const isNew = (line: string) => !line.startsWith('#') || !this.text.includes(line);
      const lines = [...comments, ...entry.filter(isNew)];
      this.#splice(span.start, span.end, joinLines(lines, span.column));
    } else if (last) {
      this.#splice(last.end, last.end, joinLines(['', ...entry], last.column));
    } else {
      // The parent is missing, empty, an alias or written in braces, so it is written anew.
      if (typeof parentPath.at(-1) !== 'string')
        throw new Error('it is written in braces or brackets');
      const added = parse(entry.join('\n')) as object;
      this.set(parentPath, { ...(this.get(parentPath) as object | null), ...added });
    }
  }

  #splice(start: number, end: number, inserted: string): void {
    this.text = this.text.slice(0, start) + inserted + this.text.slice(end);
  }

  /** Undefined unless a mapping in block style stands there. */
  #findEntries(path: Path): Map<unknown, Span> | undefined {
    const map = parseDocument(this.text).getIn(path, true);
    if (!isMap(map) || map.flow) return undefined;
    const entries = new Map<unknown, Span>();
    for (const { key, value } of map.items) {
      const span = findSpan(this.text, key, value);
      if (span && isScalar(key)) entries.set(key.value, span);
    }
    return entries;
  }
}
