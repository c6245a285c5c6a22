// Hands posts straight to a reader, with no gate around it.
import { parseBody } from '../../../src/core/markup/parse.js';
import { BUILT_IN, EARLIER, HEAD } from './fixtures.js';

export function findReviewer(vendor) {
  return BUILT_IN.find(({ name }) => name === vendor);
}

/** What the reader says of one review, comment or check run at the head. A check run is an object. */
export function readPost(vendor, surface, content, fields = {}) {
  const source = { surface, id: '1', url: 'https://github.com/acme/shop/pull/1', at: 2 };
  const posts = { reviews: [], comments: [], checks: [], statuses: [], reactions: [] };
  if (surface === 'check') {
    posts.checks.push({ source, isCompleted: true, title: '', summary: '', text: '', ...content });
  } else {
    const post = { source, body: content, createdAt: 2, state: 'COMMENTED', commit: HEAD };
    posts[`${surface}s`].push({ ...post, ...parseBody(content), ...fields });
  }
  return findReviewer(vendor).read({ head: HEAD, headAt: 1, commits: [EARLIER, HEAD], ...posts });
}

/** The notes of one kind in such a post. */
export function readNotes(kind, ...post) {
  const notes = readPost(...post).flatMap((statement) => statement.notes ?? []);
  return notes.filter((note) => note.kind === kind);
}
