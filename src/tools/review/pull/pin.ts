// Ties a run to one head, and works out how much of it is new.
import { readLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import { shortSha } from '../../../lib/text/words.js';
import type { Repository } from '../checkout/repository.js';
import { Refusal } from '../coverage.js';
import type { Pull } from '../github/pull.js';
import { currentFindings, isPublished, isStanding, lastReviewed } from '../ledger/history.js';
import { conversations, disputes, needsSecondLook } from '../ledger/pushback.js';
import type { Entry, Ledger } from '../ledger/schema.js';
import { subjectOf, type History, type Subject } from '../pipeline/subject.js';
import type { Session } from '../post/session.js';
import { modeOf } from '../rules/preflight.js';

export interface Pinning {
  intent: string | undefined;
  isForced: boolean;
  reason: string | undefined;
  /** The head need only be fetched, so that none of the pull request's files is ever on disk. */
  isBare: boolean;
}

async function requireCommits(repository: Repository, pull: Pull, isBare: boolean): Promise<void> {
  const [head, base] = await Promise.all([
    repository.commit(isBare ? pull.head : 'HEAD'),
    repository.commit(pull.base),
  ]);
  const fetch = `git fetch origin refs/pull/${pull.number}/head`;
  if (head !== pull.head)
    throw new Refusal(
      isBare
        ? `The checkout lacks the head ${shortSha(pull.head)}. Run \`${fetch}\` before the review.`
        : `The checkout is at ${shortSha(head ?? 'nothing')}, but the head of pull request ${pull.number} is ${shortSha(pull.head)}. Push your commits, or run \`${fetch} && git switch --detach FETCH_HEAD\`.`,
    );
  if (!base)
    throw new Refusal(
      `The checkout lacks the base ${shortSha(pull.base)}. Run \`git fetch origin ${pull.base}\`.`,
    );
  if (!isBare) await repository.requireClean();
}

/** A second review of one head needs a reason, which is plain where the first proves nothing any more. */
function reasonFor(ledger: Ledger, pull: Pull, stated: string | undefined): string | null {
  const previous = ledger.reviews.findLast(
    (entry) => isPublished(entry) && entry.head === pull.head && entry.mode !== 'same',
  );
  if (stated || !previous) return stated ?? null;
  if (previous.coverage === 'lost') return 'the earlier review lost coverage';
  if (previous.isVoid) return 'the earlier review was dismissed or altered';
  if (previous.baseBranch !== pull.baseBranch) return 'the base branch changed';
  if (lastReviewed(ledger) !== previous) return 'the head returned to this commit';
  throw new Refusal(
    `${shortSha(pull.head)} has been reviewed. A second review of one head needs a --reason.`,
  );
}

export async function pin(
  repository: Repository,
  { ledger, pull }: Session,
  { intent, isForced, reason, isBare }: Pinning,
): Promise<{ subject: Subject; mode: Entry['mode']; reason: string | null }> {
  await requireCommits(repository, pull, isBare);
  const whole = await subjectOf(repository, pull, intent ?? `${pull.title}\n\n${pull.body}`);
  const last = lastReviewed(ledger);
  const common = last && (await repository.mergeBase(last.head, pull.head));
  const mode = modeOf(
    last,
    { ...pull, mergeBase: whole.mergeBase, descends: Boolean(common) && common === last?.head },
    isForced,
  );
  if (mode === 'same') return { subject: whole, mode, reason: null };

  // On a new merge base even unchanged lines stand on new ground, so none counts as reviewed.
  const isComparable =
    last &&
    common &&
    !isForced &&
    last.mergeBase === whole.mergeBase &&
    last.baseBranch === pull.baseBranch;
  const sinceReviewed = isComparable ? await repository.diff(last.head, pull.head) : null;
  const changed = new Set(whole.files.map(({ path }) => path));
  const toRead =
    mode === 'incremental' && sinceReviewed
      ? sinceReviewed.filter(({ path }) => changed.has(path))
      : whole.files;
  return {
    subject: { ...whole, sinceReviewed, toRead },
    mode,
    reason: reasonFor(ledger, pull, reason),
  };
}

export function historyOf({ ledger, pull, isUnattended }: Session, mode: Entry['mode']): History {
  const findings = currentFindings(ledger);
  const own = conversations(ledger, pull);
  const unresolved = own.filter(
    (one) => one.closing?.kind === 'fix' && needsSecondLook(one, pull.head),
  );
  const due = [...findings.filter(isStanding), ...unresolved.map(({ finding }) => finding)];
  return {
    findings,
    due: mode === 'same' ? [] : due.map(({ id }) => id),
    publishedText: new Map(
      own.map(({ finding, thread }) => [
        finding.id,
        thread.comments[0]?.body ?? finding.description,
      ]),
    ),
    disputes: disputes(ledger, pull),
    isUnattended,
    comments: pull.threads.flatMap((thread) => {
      const [first] = thread.comments;
      const isOwn =
        own.some((one) => one.thread === thread) || (first?.isMine && readLabel(first.body));
      if (!first || first.isPending || isOwn) return [];
      const isOpenClaim = !thread.isResolved && !thread.isOutdated && first.author !== pull.author;
      return {
        id: first.id,
        url: first.url,
        path: thread.path,
        line: thread.line,
        body: first.body,
        isOpenClaim,
      };
    }),
  };
}
