// Interlock's own reviewer: what `review` and `publish` submit. Its proof is the marker that names the head.
import type { Document } from '../../../markup/nodes.js';
import type { ParsedReview, Reviewer, Signal, Statement } from '../../reviewer.js';
import type { FindingLabel } from '../../toolkit/labels.js';
import { listVisibleText, padToCount, readPlainThread } from '../../toolkit/notes.js';
import { FINISHED, nothing, refusedBecause, unreadable } from '../../toolkit/signals.js';
import { listLostCoverage, readListedFindings } from './body.js';
import { HEADINGS, readLabel, readMarker, REPLY_OPENINGS } from './format.js';
import { readOpening, readPublishedReview } from './published.js';

/** `account` is a login, with `[bot]` if it is one. */
export function createInterlockReviewer(account: string): Reviewer {
  const login = account.replace(/^@|\[bot\]$/gi, '');
  const isBot = /\[bot\]$/i.test(account);
  return {
    name: 'interlock',
    title: 'Interlock',
    account: isBot ? { id: null, login } : { id: null, login, type: 'User' },
    sharesAccount: 'wholly',
    howToRun: 'run `interlock review --post`, or the workflow that publishes its review',
    isIncremental: true,
    neverApproves: true,
    read: ({ reviews }) => reviews.map(readReview),
    readThread,
    settlesThread,
  };
}

function readReview(review: ParsedReview): Statement {
  return readPublishedReview(review) ?? readOwnReview(review);
}

function readOwnReview({ source, commit, state, body }: ParsedReview): Statement {
  const marker = readMarker(body);
  // Other workflows post from the same account.
  if (!marker) {
    return { source, commit, signal: nothing('it has no marker of `interlock review`') };
  }
  if ('unreadable' in marker) {
    return { source, commit, signal: unreadable('marker', body) };
  }
  // Only an approval's commit can move, and the marker still says where it was given.
  if (commit !== null && commit !== marker.head && state !== 'APPROVED') {
    return { source, commit, signal: nothing('its marker names another commit') };
  }
  if (marker.coverage === 'none') {
    return { source, commit, signal: nothing('it only answers replies') };
  }

  const notes = padToCount(readListedFindings(body), {
    count: marker.counts?.listed ?? 0,
    kind: 'finding',
    heading: HEADINGS.listed,
    quote: body,
  });
  const signal = marker.coverage === 'full' ? FINISHED : readLostCoverage(body);
  const claim = { count: marker.counts?.inline ?? 0 };
  return { source, commit: marker.head, signal, notes, claim };
}

function readLostCoverage(body: string): Signal {
  return refusedBecause('failed', `Coverage lost: ${listLostCoverage(body).join('; ')}`);
}

function readThread(firstComment: Document): FindingLabel {
  const text = readOpeningText(firstComment);
  const label = readLabel(text);
  if (label) {
    return { title: label.rest, severity: label.severity };
  }
  return readOpening(text) ?? { title: readPlainThread(firstComment).title, severity: null };
}

function settlesThread(reply: Document): boolean {
  const text = readOpeningText(reply);
  return text.startsWith(REPLY_OPENINGS.fix) || text.startsWith(REPLY_OPENINGS.concession);
}

function readOpeningText(comment: Document): string {
  return listVisibleText(comment)[0]?.text ?? '';
}
