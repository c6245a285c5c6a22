// A layout says how each of a vendor's sections is read, so that none goes unaccounted for.
import type { Node, Section } from '../../markup/nodes.js';
import { listSections, topLevel } from '../../markup/walk.js';
import type { Note } from '../reviewer.js';

// Far more than any reviewer nests. Each further one would copy all the others, for every note.
const MAX_HEADINGS = 12;

export type SectionParser = (section: Section, layout: Layout) => Note[];

export interface SectionRule {
  /** Matched against a section's name: its title in lower case, without its icon and its count. */
  name: RegExp;
  parse: SectionParser;
}

export interface Layout {
  /** The first rule that matches a section reads it. */
  rules: readonly SectionRule[];
  parseUnknown: SectionParser;
}

export function findRule(section: Section, layout: Layout): SectionRule | undefined {
  return layout.rules.find((rule) => rule.name.test(section.name));
}

/** For a title that means something else inside one particular section. */
export function prependRule(layout: Layout, rule: SectionRule): Layout {
  return { rules: [rule, ...layout.rules], parseUnknown: layout.parseUnknown };
}

/** The notes of every section directly below `parent`. */
export function parseSections(parent: Section, layout: Layout): Note[] {
  return listSections(parent, topLevel).flatMap((section) => parseSection(section, layout));
}

export function parseSection(section: Section, layout: Layout): Note[] {
  const { own, followers } = detachFollowers(section, layout);
  const parse = chooseParser(section, layout);
  const ownNotes = parse(own, layout).map((note) => addHeading(note, section.name));
  return ownNotes.concat(followers.flatMap((follower) => parseSection(follower, layout)));
}

function chooseParser(section: Section, layout: Layout): SectionParser {
  const rule = findRule(section, layout);
  if (rule) {
    return rule.parse;
  }
  // A region is invisible on GitHub, so an unknown one is only as suspect as the sections in it.
  return section.form === 'region' ? parseSections : layout.parseUnknown;
}

/** A heading has no end, so it takes in the sections that follow it. Those with a rule speak for themselves. */
function detachFollowers(section: Section, layout: Layout): { own: Section; followers: Section[] } {
  if (section.form !== 'heading') {
    return { own: section, followers: [] };
  }
  const children: Node[] = [];
  const followers: Section[] = [];
  for (const child of section.children) {
    if (child.kind === 'section' && findRule(child, layout)) {
      followers.push(child);
    } else {
      children.push(child);
    }
  }
  return { own: { ...section, children }, followers };
}

function addHeading(note: Note, heading: string): Note {
  if (note.headings.length >= MAX_HEADINGS) {
    return note;
  }
  return { ...note, headings: [heading].concat(note.headings) };
}
