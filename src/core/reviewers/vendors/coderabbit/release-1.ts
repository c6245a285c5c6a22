// How release 1 read CodeRabbit's findings. Their ids are still made from that reading.
import type { Line, Section } from '../../../markup/nodes.js';
import type { Note } from '../../reviewer.js';
import { readTitle } from '../../toolkit/labels.js';
import { parseSections, type Layout } from '../../toolkit/layout.js';
import { keepRelease1Id } from '../../toolkit/notes.js';
import { isLineOfFields } from './label.js';

/** It took the first line, or the one below a line of fields. */
export function readRelease1Title([first, second]: readonly Line[]): string {
  return readTitle(first && isLineOfFields(first) ? (second ?? first) : first);
}

/** The notes of the sections below `root`. */
export function parseKeepingIds(root: Section, layout: Layout): Note[] {
  const notes = parseSections(root, layout);
  const asShown = root.parseAsShown?.();
  return asShown ? keepIdsAcrossFences(notes, parseSections(asShown, layout)) : notes;
}

/**
 * Release 1 ended a block at a fence inside it, as GitHub does, and so read `asShown`. The findings that this
 * hid from it were one note for each section, which only counted them.
 */
function keepIdsAcrossFences(notes: readonly Note[], asShown: readonly Note[]): Note[] {
  const formerByLabel = new Map<string, Note>();
  const countedBySection = new Map<string | undefined, Note>();
  for (const former of asShown.filter(({ kind }) => kind === 'finding')) {
    if (former.key === undefined) {
      formerByLabel.set(toLabelKey(former), former);
    } else {
      countedBySection.set(former.headings[0], former);
    }
  }
  const unchanged = new Set(asShown.map((former) => toLabelKey(former, former.path)));

  return notes.map((note) => {
    if (note.kind !== 'finding' || unchanged.has(toLabelKey(note, note.path))) {
      return note;
    }
    const former = formerByLabel.get(toLabelKey(note));
    if (former) {
      const { title, path } = former.release1 ?? former;
      return keepRelease1Id(note, { title, path });
    }
    const counted = countedBySection.get(note.headings[0]);
    if (counted?.key === undefined) {
      return note;
    }
    const { title, path, key } = counted;
    return keepRelease1Id(note, { title, path, key, isShared: true });
  });
}

function toLabelKey({ title, lines }: Note, path: string | null = null): string {
  return JSON.stringify([title, lines, path]);
}
