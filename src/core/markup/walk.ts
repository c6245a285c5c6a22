import type { Line, Node, Section } from './nodes.js';

type Enter = (section: Section) => boolean;

export const everywhere: Enter = () => true;
export const nowhere: Enter = () => false;
/** What shows without opening anything. */
export const unfolded: Enter = (section) => section.form !== 'details';

/** The nodes below `section` in reading order, looking inside the sections that `enter` admits. */
export function listNodes(section: Section, enter: Enter): Node[] {
  const found: Node[] = [];
  const visit = (node: Node) => {
    found.push(node);
    if (node.kind === 'section' && enter(node)) node.children.forEach(visit);
  };
  section.children.forEach(visit);
  return found;
}

/** Includes the titles of the sections that are entered. */
export function listLines(section: Section, enter: Enter = everywhere): Line[] {
  return listNodes(section, enter).flatMap((node) => {
    if (node.kind === 'section') return enter(node) && node.title.text ? [node.title] : [];
    return node.kind === 'line' ? [node] : [];
  });
}

export const listMarkers = (section: Section, enter: Enter): string[] =>
  listNodes(section, enter).flatMap((node) => (node.kind === 'marker' ? [node.text] : []));

export const listSections = (section: Section, enter: Enter = nowhere): Section[] =>
  listNodes(section, enter).filter((node) => node.kind === 'section');

export const joinLines = (lines: readonly Line[]): string =>
  lines.map((line) => line.text).join('\n');

export const listLinks = (lines: readonly Line[]): string[] =>
  lines.flatMap((line) => line.spans.flatMap((span) => span.href ?? []));

/** Cuts `lines` into runs that each begin with a line that `opens`. What precedes the first is left out. */
export function splitIntoRuns(
  lines: readonly Line[],
  opens: (line: Line) => boolean,
): [Line, ...Line[]][] {
  const runs: [Line, ...Line[]][] = [];
  for (const line of lines) {
    if (opens(line)) runs.push([line]);
    else runs.at(-1)?.push(line);
  }
  return runs;
}

export const opensItem = (line: Line): boolean => line.role === 'item' && line.opens;

/** Each list item with the lines that follow it. */
export const listItems = (section: Section, enter: Enter = everywhere): [Line, ...Line[]][] =>
  splitIntoRuns(listLines(section, enter), opensItem);

/** The groups of the first text that matches. */
export function firstMatch(texts: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  for (const text of texts) {
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}
