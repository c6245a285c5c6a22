// Hands a reader its reviewer's posts, and says what the reader cannot know about them.
import { groupBy } from '../../../lib/text/collections.js';
import type {
  ParsedPost,
  Reviewer,
  ReviewerPosts,
  ReviewThread,
  Source,
  Statement,
} from '../../reviewers/reviewer.js';
import { createNote } from '../../reviewers/toolkit/notes.js';
import { NO_VERDICT, unreadable } from '../../reviewers/toolkit/signals.js';
import type { Post, Review, Thread } from '../../snapshot/schema.js';
import type { Facts } from '../facts/facts.js';
import { restorePost, toParsedPost } from './posts.js';

const MAX_QUOTE_LENGTH = 2000;

interface RestoredPost extends ParsedPost {
  commit: string | null;
  /** What stands there now, where someone edited the reviewer's own text away for good. */
  editedTo: string | undefined;
}

/** The cut may have taken the sha too. A post that was read for notes matters; a chat reply is not. */
function noteCut(body: string, statements: Statement[]): Statement[] {
  const subject =
    statements.find((statement) => statement.commit !== null) ??
    statements.find(({ notes, signal }) => notes && signal.is !== 'unreadable');
  if (!subject || subject.isWhole) return statements;
  const cut = createNote('section', 'The text breaks off inside a section', {
    quote: body.slice(-MAX_QUOTE_LENGTH),
    key: body,
  });
  const noted = { ...subject, notes: [...(subject.notes ?? []), cut] };
  return statements.map((statement) => (statement === subject ? noted : statement));
}

/** The text that the reader was given may not be all that the reviewer wrote. */
function allowForDamage(post: RestoredPost, statements: Statement[]): Statement[] {
  const { source, commit, body, damage, editedTo } = post;
  if (editedTo !== undefined) return [{ source, commit, signal: unreadable('edited', editedTo) }];
  if (!damage) return statements;
  if (damage === 'cut-short') return noteCut(body, statements);
  // One post is one thing to read, so the limit takes the place of whatever else was unreadable.
  const rest = statements.map((statement) =>
    statement.signal.is === 'unreadable' ? { ...statement, signal: NO_VERDICT } : statement,
  );
  return [...rest, { source, commit, signal: unreadable(damage, body) }];
}

function restore(post: Post, surface: Source['surface'], facts: Facts): RestoredPost {
  const { text, at } = restorePost(post, facts);
  const editedTo = text.body === null ? post.body : undefined;
  return { ...toParsedPost(post, surface, text, at), commit: null, editedTo };
}

/** As the reviewer wrote them, so that nobody can edit one into a match for another finding. */
function restoreThreads(threads: readonly Thread[], facts: Facts): ReviewThread[] {
  return threads.flatMap(({ path, comments: [first] }) => {
    if (!first) return [];
    return { id: first.id, path, body: restorePost(first, facts).text.body ?? '' };
  });
}

/** `signs` has the head's check runs, statuses and reactions. */
export function readPosts(
  reviewer: Reviewer,
  own: { reviews: readonly Review[]; comments: readonly Post[] },
  signs: ReviewerPosts,
  facts: Facts,
): Statement[] {
  const threadsByReview = groupBy(
    facts.snapshot.threads,
    ({ comments: [first] }) => first?.reviewId ?? '',
  );
  const reviews = own.reviews.map((review) => ({
    ...restore(review, 'review', facts),
    state: review.state,
    commit: review.commit,
    threads: restoreThreads(threadsByReview.get(review.id) ?? [], facts),
  }));
  const comments = own.comments.map((comment) => restore(comment, 'comment', facts));

  const bySource = new Map<Source, Statement[]>();
  for (const statement of reviewer.read({ ...signs, reviews, comments })) {
    bySource.set(statement.source, [...(bySource.get(statement.source) ?? []), statement]);
  }
  for (const post of [...reviews, ...comments]) {
    bySource.set(post.source, allowForDamage(post, bySource.get(post.source) ?? []));
  }
  return [...bySource.values()].flat();
}
