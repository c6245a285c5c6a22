// Hands a reader its reviewer's posts, and says what the reader cannot know about them.
import type { Document } from '../../markup/nodes.js';
import type {
  ParsedPost,
  Reviewer,
  ReviewerPosts,
  Source,
  Statement,
} from '../../reviewers/reviewer.js';
import { createNote } from '../../reviewers/toolkit/notes.js';
import { NO_VERDICT, nothing, unreadable } from '../../reviewers/toolkit/signals.js';
import type { Post, Review } from '../../snapshot/schema.js';
import { parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { listOverwrittenRevisions, restorePost, toParsedPost } from './posts.js';

type Parsed = ParsedPost & { damage: Document['damage'] };

/** The text that the reader was given may not be all that the reviewer wrote. */
function allowForDamage(
  { source, body, damage }: Parsed,
  statements: Statement[],
  commit: string | null,
): Statement[] {
  if (!damage) return statements;
  if (damage !== 'cut-short')
    return [
      ...statements.map((statement) =>
        statement.signal.is === 'unreadable' ? { ...statement, signal: NO_VERDICT } : statement,
      ),
      { source, commit, signal: unreadable(damage, body) },
    ];
  // The cut may have taken the sha too. A post that was read for notes matters; a chat reply is not.
  const subject =
    statements.find((statement) => statement.commit !== null) ??
    statements.find(({ notes, signal }) => notes && signal.is !== 'unreadable');
  if (!subject) return statements;
  const cut = createNote('section', 'The text breaks off inside a section', {
    quote: body.slice(-2000),
    key: body,
  });
  return statements.map((statement) =>
    statement === subject ? { ...subject, notes: [...(subject.notes ?? []), cut] } : statement,
  );
}

export function readPosts(
  reviewer: Reviewer,
  reviews: Review[],
  comments: Post[],
  blank: ReviewerPosts,
  facts: Facts,
): Statement[] {
  const restore = (post: Post, surface: Source['surface']) => {
    const { text, at } = restorePost(post, facts);
    return {
      ...toParsedPost(post, surface, text, at),
      isLost: text.body === null,
      shown: post.body,
    };
  };
  const posts = {
    reviews: reviews.map((review) => ({
      ...restore(review, 'review'),
      state: review.state,
      commit: review.commit,
    })),
    comments: comments.map((comment) => ({ ...restore(comment, 'comment'), commit: null })),
  };
  const all = reviewer.read({ ...blank, ...posts });
  const bySource = new Map<Source, Statement[]>();
  for (const statement of all)
    bySource.set(statement.source, [...(bySource.get(statement.source) ?? []), statement]);
  for (const post of [...posts.reviews, ...posts.comments]) {
    const { source, commit } = post;
    bySource.set(
      source,
      post.isLost
        ? [{ source, commit, signal: unreadable('edited', post.shown) }]
        : allowForDamage(post, bySource.get(source) ?? [], commit),
    );
  }
  return [...bySource.values()].flat();
}

/** What a comment said before the reviewer rewrote it, oldest first. Only a result is worth remembering. */
export function readOverwrittenRevisions(
  reviewer: Reviewer,
  comment: Post,
  blank: ReviewerPosts,
  facts: Facts,
): Statement[] {
  return listOverwrittenRevisions(comment, facts)
    .map((revision) => toParsedPost(comment, 'comment', revision, parseTime(revision.at)))
    .flatMap((revision) => reviewer.read({ ...blank, comments: [revision] }))
    .map((statement) => ({
      ...statement,
      signal: ['finished', 'refused'].includes(statement.signal.is)
        ? statement.signal
        : nothing('the reviewer has since rewritten it'),
    }));
}
