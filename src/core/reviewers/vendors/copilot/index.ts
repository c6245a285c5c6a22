// Copilot. Its proof is a review that states its count.
import type { Section } from '../../../markup/nodes.js';
import {
  everywhere,
  listFolds,
  listItems,
  listSections,
  outsideFolds,
} from '../../../markup/walk.js';
import type { ParsedReview, Reviewer, ReviewerPosts, Statement } from '../../reviewer.js';
import { worstSeverity, type Severity } from '../../severity.js';
import { readBadgeSeverity } from '../../toolkit/labels.js';
import { readPlainThread } from '../../toolkit/notes.js';
import { findLinkedThread, listLinkedThreads } from '../../toolkit/places.js';
import { FINISHED, NO_VERDICT, readUnknownReview, WORKING } from '../../toolkit/signals.js';
import { readAssessments, readRefusal } from './assessments.js';
import { removeEchoes } from './echoes.js';
import { noteUnnamedUnreadFiles, readClaim } from './figures.js';
import { OPEN_FINDINGS, readNotes, RESOLVED_FINDINGS } from './layout.js';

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
  const { notes, threadSeverities } = removeEchoes(
    { notes: readNotes(root), threadSeverities: readThreadSeverities(root) },
    review.threads ?? [],
  );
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
    threadSeverities,
  };
}

function listResolvedThreads(root: Section): string[] {
  const folds = listFolds(root).filter(({ name }) => RESOLVED_FINDINGS.test(name));
  return listLinkedThreads(folds.flatMap((fold) => listItems(fold, everywhere)));
}

/** A thread states no severity. The review has it on a badge, beside its link to the thread. */
function readThreadSeverities(root: Section): Record<string, Severity> {
  const lists = listSections(root, outsideFolds).filter(
    ({ name }) => OPEN_FINDINGS.test(name) || RESOLVED_FINDINGS.test(name),
  );
  const severities: Record<string, Severity> = {};
  for (const [opening] of lists.flatMap((list) => listItems(list, everywhere))) {
    const thread = findLinkedThread([opening]);
    const severity = readBadgeSeverity(opening);
    if (thread !== undefined && severity !== null) {
      severities[thread] = worstSeverity([severities[thread] ?? null, severity]) ?? severity;
    }
  }
  return severities;
}
