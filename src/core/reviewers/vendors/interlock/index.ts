// Interlock's own reviewer. Its proof is the marker that names the head, with full coverage.
import type { Note, ParsedReview, Reviewer, Statement } from '../../reviewer.js';
import {
  createNote,
  openLines,
  padToCount,
  placeNamed,
  readPlainThread,
} from '../../toolkit/notes.js';
import { FINISHED, nothing, refused, unreadable } from '../../toolkit/signals.js';
import { fromMarkdown, HEADINGS, readLabel, readMarker, REPLY_OPENINGS } from './format.js';

/** The lines below one of the body's headings. Model text never starts a line, so it cannot end the section. */
function linesUnder(heading: string, body: string): string[] {
  const [, rest = ''] = body.replaceAll('\r\n', '\n').split(`\n### ${heading}\n`);
  return (rest.split(/\n(?:### |<!-- )/)[0] ?? '').split('\n').filter((line) => line.trim());
}

const plain = (markdown: string): string => fromMarkdown(markdown).replaceAll('`', '').trim();

function listedFindings(body: string): Note[] {
  const items = linesUnder(HEADINGS.listed, body).join('\n').split(/^- /m).filter(Boolean);
  return items.map((item) => {
    const label = readLabel(item);
    const [first = '', second = first] = item.trim().split('\n').map(plain);
    const title = second.startsWith('Confirmed:')
      ? "Interlock confirmed another reviewer's comment"
      : second.replace(/^Problem: /, '');
    const details = {
      severity: label?.severity ?? null,
      quote: plain(item),
      headings: [HEADINGS.listed.toLowerCase()],
    };
    return createNote('finding', title, {
      ...details,
      ...placeNamed(plain(label?.rest ?? '')),
      ...(label && { key: label.id }),
    });
  });
}

function readReview({ source, commit, state, body }: ParsedReview): Statement {
  const marker = readMarker(body);
  // Other workflows post from the same account.
  if (!marker) return { source, commit, signal: nothing('it has no marker of `interlock review`') };
  if ('unreadable' in marker) return { source, commit, signal: unreadable('marker', body) };
  // Only an approval's commit can move, and the marker still says where it was given.
  if (commit !== null && commit !== marker.head && state !== 'APPROVED')
    return { source, commit, signal: nothing('its marker names another commit') };
  if (marker.coverage === 'none')
    return { source, commit, signal: nothing('it only answers replies') };

  const notes = padToCount(
    marker.counts?.listed ?? 0,
    listedFindings(body),
    'finding',
    HEADINGS.listed,
    body,
  );
  const lost = linesUnder(HEADINGS.lost, body).map((line) => plain(line.replace(/^\s*- /, '')));
  return {
    source,
    commit: marker.head,
    signal:
      marker.coverage === 'full'
        ? FINISHED
        : refused(`Coverage lost: ${lost.join('; ')}`, 'failed'),
    notes,
    claim: { count: marker.counts?.inline ?? 0 },
  };
}

/** `account` is a login, with `[bot]` if it is one. */
export const interlock = (account: string): Reviewer => ({
  name: 'interlock',
  title: 'Interlock',
  account: {
    id: null,
    login: account.replace(/^@|\[bot\]$/gi, ''),
    ...(!/\[bot\]$/i.test(account) && { type: 'User' }),
  },
  sharesAccount: 'wholly',
  howToRun: 'run `interlock review --post`',
  isIncremental: true,
  neverApproves: true,
  read: ({ reviews }) => reviews.map(readReview),
  readThread: (first) => {
    const label = readLabel(openLines(first)[0]?.text ?? '');
    return label
      ? { title: label.rest, severity: label.severity }
      : { ...readPlainThread(first), severity: null };
  },
  settles: (comment) =>
    [REPLY_OPENINGS.fix, REPLY_OPENINGS.concession].some((opening) =>
      openLines(comment)[0]?.text.startsWith(opening),
    ),
});
