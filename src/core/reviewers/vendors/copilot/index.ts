import { listItems, listSections, unfolded } from '../../../markup/walk.js';
import type { ParsedReview, Reviewer, Statement } from '../../reviewer.js';
import { readPlainThread } from '../../toolkit/notes.js';
import { threadsAmong } from '../../toolkit/sections.js';
import { FINISHED, NO_VERDICT, refused, unknownReview, WORKING } from '../../toolkit/signals.js';
import { assessmentsIn, refusalIn } from './assessments.js';
import { claimIn, unnamedUnreadFiles } from './figures.js';
import { notesIn, RESOLVED } from './layout.js';

function readReview(review: ParsedReview): Statement {
  const { source, commit, root } = review;
  const claim = claimIn(root);
  const notes = notesIn(root);
  if (!claim) {
    const refusal = refusalIn(root);
    const signal = refusal === undefined ? unknownReview(review) : refused(refusal);
    return { source, commit, signal, notes: notes.filter(({ kind }) => kind === 'finding') };
  }
  const named = notes
    .filter(({ kind }) => kind === 'unread-file')
    .reduce((sum, { count }) => sum + count, 0);
  const resolved = listSections(root, unfolded)
    .filter(({ form, name }) => form === 'details' && RESOLVED.test(name))
    .flatMap((section) => listItems(section));
  return {
    source,
    commit,
    signal: FINISHED,
    claim,
    notes: [...notes, ...unnamedUnreadFiles(root, named), ...assessmentsIn(root)],
    settledThreads: threadsAmong(resolved),
  };
}

export const copilot: Reviewer = {
  name: 'copilot',
  title: 'Copilot',
  account: { id: 175728472, login: 'copilot-pull-request-reviewer' },
  check: { appId: 15368, appSlug: 'github-actions', name: 'copilot-pull-request-reviewer' },
  request: { by: 'reviewer', login: 'copilot-pull-request-reviewer[bot]' },
  read: ({ reviews, checks, head }) => [
    ...reviews.map(readReview),
    // Any workflow can make this check run, so it may hold and nothing more.
    ...checks.map(({ source, isCompleted }) => ({
      source,
      commit: head,
      signal: isCompleted ? NO_VERDICT : WORKING,
    })),
  ],
  readThread: readPlainThread,
};
