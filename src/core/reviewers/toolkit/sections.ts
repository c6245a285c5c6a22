// Parsers for a layout's rules. A section is known to be harmless, known to hold work, or unknown.
import { clip } from '../../../lib/text/words.js';
import type { Section } from '../../markup/nodes.js';
import { joinLines, listLines, listSections, topLevel } from '../../markup/walk.js';
import type { Note } from '../reviewer.js';
import { findRule, parseSection, parseSections, type Layout } from './layout.js';
import { createNote, padToCount } from './notes.js';
import { looksLikeWork, titleLooksLikeWork } from './work.js';

const MAX_HARMLESS_QUOTE_CHARACTERS = 400;

/** Harmless itself. The sections inside it are each accounted for. */
export function parseHarmlessSection(section: Section, layout: Layout): Note[] {
  return notePassedOver('harmless', section).concat(parseSections(section, layout));
}

/** Harmless with all that it holds, because its inner titles are free text. */
export function parseOpaqueSection(section: Section, layout: Layout): Note[] {
  // A heading has no end, so what it seems to hold may only follow it.
  if (section.form === 'heading') {
    return parseHarmlessSection(section, layout);
  }
  return notePassedOver('harmless', section);
}

/** Prose, whose headings are free text. An unknown fold holds only if its title announces work. */
export function parseProseSection(section: Section, layout: Layout): Note[] {
  return listSections(section, topLevel).flatMap((child) => {
    if (child.form !== 'heading' && findRule(child, layout)) {
      return parseSection(child, layout);
    }
    if (child.form === 'details' && titleLooksLikeWork(child)) {
      return parseUnknownSection(child);
    }
    return parseProseSection(child, layout);
  });
}

/** Tips and the like, in which only a fold or a region that has a rule is read. */
export function parseDecoration(section: Section, layout: Layout): Note[] {
  return listSections(section, topLevel).flatMap((child) => {
    if (child.form !== 'heading' && findRule(child, layout)) {
      return parseSection(child, layout);
    }
    return parseDecoration(child, layout);
  });
}

/** In a review, an unknown section always holds. */
export function parseUnknownSection(section: Section): Note[] {
  const title = section.title.text || 'A section with no title';
  const quote = joinLines(listLines(section));
  return [createNote('section', title, { quote, key: quote })];
}

/** In a standing summary, which is mostly decoration, it holds only if it looks like work. */
export function parseUnknownSummarySection(section: Section, layout: Layout): Note[] {
  if (titleLooksLikeWork(section) || listLines(section, topLevel).some(looksLikeWork)) {
    return parseUnknownSection(section);
  }
  return notePassedOver('drift', section).concat(parseSections(section, layout));
}

/** For a section that holds findings. What its title counts, or else one, holds even if none was found. */
export function padToSectionCount(found: Note[], section: Section): Note[] {
  const lines = listLines(section);
  // A region may stand ready and empty. A title promises something, unless it counts none.
  const isEmpty = lines.length === 0 && (section.count === 0 || section.form === 'region');
  return padToCount(found, {
    count: Math.max(section.count ?? 0, isEmpty ? 0 : 1),
    kind: 'finding',
    heading: section.title.text || section.name,
    quote: joinLines(lines),
  });
}

/** Lists a section that holds nothing. A region has no title to list. */
function notePassedOver(kind: 'harmless' | 'drift', section: Section): Note[] {
  if (section.form === 'region') {
    return [];
  }
  const quote = clip(joinLines(listLines(section, topLevel)), MAX_HARMLESS_QUOTE_CHARACTERS);
  return [createNote(kind, section.title.text, { quote })];
}
