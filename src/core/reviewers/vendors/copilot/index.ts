// Copilot. Its proof is a review that states its count.
import type { Section } from '../../../markup/nodes.js';
import { everywhere, listFolds, listItems } from '../../../markup/walk.js';
import type { ParsedReview, Reviewer, ReviewerPosts, Statement } from '../../reviewer.js';
import { readPlainThread } from '../../toolkit/notes.js';
import { listLinkedThreads } from '../../toolkit/places.js';
import { FINISHED, NO_VERDICT, readUnknownReview, WORKING } from '../../toolkit/signals.js';
import { readAssessments, readRefusal } from './assessments.js';
import { noteUnnamedUnreadFiles, readClaim } from './figures.js';
import { readNotes, RESOLVED_FINDINGS } from './layout.js';

export const copilot: Reviewer = {
  name: 'copilot',
  title: 'Copilot',
  account: { id: 175728472, login: 'copilot-pull-request-reviewer' },
  check: { appId: 15368, appSlug: 'github-actions', name: 'copilot-pull-request-reviewer' },
  request: { by: 'reviewer', login: 'copilot-pull-request-reviewer[bot]' },
  read: readPosts,
  readThread: readPlainThread,
};

function readPosts({ reviews, checks, head }: ReviewerPosts): Statement[] {
  const statements = reviews.map(readReview);
  // Any workflow can make this check run, so it may hold and nothing more.
  for (const { source, isCompleted } of checks) {
    statements.push({ source, commit: head, signal: isCompleted ? NO_VERDICT : WORKING });
  }
  return statements;
}

function readReview(review: ParsedReview): Statement {
  const { source, commit, root } = review;
  const claim = readClaim(root);
  const notes = readNotes(root);
  if (!claim) {
    const signal = readRefusal(root) ?? readUnknownReview(review);
    return { source, commit, signal, notes: notes.filter((note) => note.kind === 'finding') };
  }
  return {
    source,
    commit,
    signal: FINISHED,
    claim,
    notes: notes.concat(noteUnnamedUnreadFiles(root, notes), readAssessments(root)),
    settledThreads: listResolvedThreads(root),
  };
}

function listResolvedThreads(root: Section): string[] {
  const folds = listFolds(root).filter(({ name }) => RESOLVED_FINDINGS.test(name));
  return listLinkedThreads(folds.flatMap((fold) => listItems(fold, everywhere)));
}
