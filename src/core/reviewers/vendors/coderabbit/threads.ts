// CodeRabbit's comments in a thread: the finding, and the notes by which it says that it is dealt with.
import type { Document } from '../../../markup/nodes.js';
import { listLines, listMarkers, outsideFolds, topLevel } from '../../../markup/walk.js';
import type { FindingLabel } from '../../toolkit/labels.js';
import { listVisibleText } from '../../toolkit/notes.js';
import { describeFinding } from './label.js';

const SETTLED_MARKER = /^<review_comment_(?:withdrawn|addressed)>$/;
const ADDRESSED = /^✅ (?:Addressed in commits? [0-9a-f]{7}|Confirmed as addressed\b)/;
const SIGNATURE = /^<!-- This is an auto-generated (?:comment|reply) by CodeRabbit -->$/;

export function readThread(firstComment: Document): FindingLabel {
  const { title, severity } = describeFinding(listVisibleText(firstComment));
  return { title, severity };
}

export function settlesThread(comment: Document, place: 'finding' | 'reply'): boolean {
  if (listMarkers(comment.root, outsideFolds).some((marker) => SETTLED_MARKER.test(marker))) {
    return true;
  }
  // A chat reply says whatever it is asked to say.
  if (place === 'reply') {
    return false;
  }
  const ownLines = listLines(comment.root, topLevel).filter((line) => !line.quoted);
  return ownLines.some((line) => ADDRESSED.test(line.prose)) || endsAddressed(comment);
}

/** The note is added at the very end, so a fence or a fold that was left open takes it in. */
function endsAddressed({ root, damage }: Document): boolean {
  const last = listLines(root).at(-1);
  if (damage !== 'cut-short' || !last || last.quoted) {
    return false;
  }
  if (last.role !== 'code') {
    return ADDRESSED.test(last.prose);
  }
  // The signature shows that this is the comment's end, and not code that was cut off.
  const lines = last.text.split('\n').filter((line) => line.trim() !== '');
  const isSigned = lines.slice(-2).some((line) => SIGNATURE.test(line));
  return isSigned && ADDRESSED.test(lines.findLast((line) => !SIGNATURE.test(line)) ?? '');
}
