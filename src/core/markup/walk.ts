// Lists what a section contains, in reading order.
import { opensListItem } from './line.js';
import type { Line, Node, Section } from './nodes.js';

/** Says which of the inner sections a walk looks into. */
export type Scope = (section: Section) => boolean;

export const everywhere: Scope = () => true;
/** The section's own children, and nothing inside them. */
export const topLevel: Scope = () => false;
/** The top level as GitHub shows it, where a region's markers are invisible. */
export const throughRegions: Scope = (section) => section.form === 'region';
/** What shows without opening anything. */
export const outsideFolds: Scope = (section) => section.form !== 'details';

/** A line and those that belong to it, such as a finding's title and its explanation. */
export type Run = [first: Line, ...rest: Line[]];

function listNodes(section: Section, scope: Scope, found: Node[] = []): Node[] {
  for (const node of section.children) {
    found.push(node);
    if (node.kind === 'section' && scope(node)) {
      listNodes(node, scope, found);
    }
  }
  return found;
}

/** Includes the titles of the sections that the walk looks into. */
export function listLines(section: Section, scope: Scope = everywhere): Line[] {
  const lines: Line[] = [];
  for (const node of listNodes(section, scope)) {
    if (node.kind === 'line') {
      lines.push(node);
    } else if (node.kind === 'section' && scope(node) && node.title.text !== '') {
      lines.push(node.title);
    }
  }
  return lines;
}

export function listMarkers(section: Section, scope: Scope): string[] {
  const markers = listNodes(section, scope).filter((node) => node.kind === 'marker');
  return markers.map((marker) => marker.text);
}

/** Includes the sections that the walk reaches and does not look into. */
export function listSections(section: Section, scope: Scope): Section[] {
  return listNodes(section, scope).filter((node) => node.kind === 'section');
}

/** The folds that are not inside another fold. */
export function listFolds(section: Section): Section[] {
  return listSections(section, outsideFolds).filter(({ form }) => form === 'details');
}

/** Each list item with the lines that follow it. */
export function listItems(section: Section, scope: Scope): Run[] {
  return splitIntoRuns(listLines(section, scope), opensListItem);
}

export function listLinks(lines: readonly Line[]): string[] {
  return [...new Set(lines.flatMap((line) => line.spans).flatMap((span) => span.href ?? []))];
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join('\n');
}

/** Cuts `lines` before each one that `opensRun`. What precedes the first of those is left out. */
export function splitIntoRuns(lines: readonly Line[], opensRun: (line: Line) => boolean): Run[] {
  const runs: Run[] = [];
  for (const line of lines) {
    if (opensRun(line)) {
      runs.push([line]);
    } else {
      runs.at(-1)?.push(line);
    }
  }
  return runs;
}
