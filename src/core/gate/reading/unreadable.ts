// What the gate and its findings both need to know of a post that nobody could read.
import type { Statement } from '../../reviewers/reviewer.js';
import { deriveFindingId } from '../facts/ids.js';
import type { BoundStatement, Reading } from './reading.js';

/** Such as `too-deep` and `too-long`. */
export const isPastLimit = (format: string): boolean => format.startsWith('too-');

/** Text that was edited away, or never read, may have held findings, so a push does not lift it. */
export const outlivesItsCommit = (format: string): boolean =>
  format === 'edited' || isPastLimit(format);

export const isUnreadHistory = ({ signal }: Statement): boolean =>
  signal.is === 'unreadable' && signal.format === 'too-much-history';

/** The id under which a person can say that they have read it. */
export function deriveUnreadableId(
  { reviewer, idCommit }: Reading,
  { source, signal, commit }: BoundStatement,
): string {
  const { format, body } = signal.is === 'unreadable' ? signal : { format: '', body: '' };
  // A post that names no commit is tied to the head by its time alone, which must not carry a dismissal on.
  const about = commit ?? (outlivesItsCommit(format) ? source.at : idCommit);
  return deriveFindingId(reviewer.name, 'unknown-layout', source.surface, source.id, about, body);
}
