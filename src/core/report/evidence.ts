// Each piece of evidence on a pull request, and why it counted or did not.
import { plural, shortSha } from '../../lib/text/words.js';
import { MAINTAINER } from '../config/schema.js';
import type { Settings } from '../config/settings.js';
import type { Progress } from '../gate/completion/progress.js';
import { Facts } from '../gate/facts/facts.js';
import { isDecider } from '../gate/facts/people.js';
import type { Judgement } from '../gate/outcome.js';
import { isReviewerAccount, isReviewerCheck } from '../gate/reading/posts.js';
import type { BoundStatement, Reading } from '../gate/reading/reading.js';
import { findReviewVoidReason, type VoidReason } from '../gate/reading/void.js';
import type { Signal, Source } from '../reviewers/reviewer.js';
import { formatLogin, isSameActor } from '../snapshot/actors.js';
import type { Review, Snapshot } from '../snapshot/schema.js';
import { parseTime } from '../snapshot/timeline.js';
import { REFUSALS } from './phrases.js';

export interface WeighedEvidence {
  reviewer: string;
  surface: Source['surface'];
  url: string;
  /** In milliseconds since the epoch. */
  at: number;
  commit: string | null;
  says: string;
  counted: boolean;
  why: string;
}

const VOID_REASONS: Record<VoidReason, string> = {
  dismissed: 'the review was dismissed',
  'force-pushed': 'a force-push came after this approval, and can have moved it',
  'base-changed': 'the base branch changed after it began',
  'older-than-pull': 'it is older than the pull request',
  'no-commit': 'it names no commit',
  'pushed-again': 'the commit has been pushed again since',
  'drawn-by-outsider': 'it answers someone who is no decider, and anyone can draw such a notice',
  'skip-ended': 'the pull request was marked ready or given another base after it',
};

type Ruling = Pick<WeighedEvidence, 'counted' | 'why'>;
const counted = (why: string): Ruling => ({ counted: true, why });
const passedOver = (why: string): Ruling => ({ counted: false, why });

function describeSignal(signal: Signal): string {
  if (signal.is === 'refused') return `declined (${REFUSALS[signal.reason]})`;
  if (signal.is === 'unreadable') return `something unreadable (${signal.format})`;
  return { finished: 'finished', working: 'at work', nothing: 'no result' }[signal.is];
}

function describeStatement({ signal, claim, notes }: BoundStatement): string {
  const inText = notes.filter(({ kind }) => kind === 'finding').length;
  return [
    describeSignal(signal),
    ...(claim ? [`claims ${plural(claim.count, 'finding')}`] : []),
    ...(inText ? [`${plural(inText, 'finding')} in its text`] : []),
  ].join(', ');
}

function ruleOnStatement(
  said: BoundStatement,
  progress: Progress | undefined,
  head: string,
): Ruling {
  const { signal, commit } = said;
  if (said.isOverwritten) return passedOver('the reviewer has since rewritten it');
  if (signal.is === 'nothing') return passedOver(signal.why);
  if (!said.atHead)
    return passedOver(
      commit
        ? `it is about ${shortSha(commit)}, not the head ${shortSha(head)}`
        : 'it names no commit and is older than the head',
    );
  if (said.voidReason) return passedOver(VOID_REASONS[said.voidReason]);
  if (signal.is === 'unreadable')
    return counted('it is about the head, and holds until a person has read and dismissed it');
  if (signal.is === 'working')
    return progress?.state === 'working'
      ? counted('the review of the head is under way')
      : passedOver('a later result ended that work');
  if (progress?.state === 'working') return passedOver('newer work on the head overrides it');
  if (signal.is === 'finished')
    return counted(
      commit === head
        ? 'it proves that the head was reviewed'
        : 'its commit has the same patch as the head (carry-over)',
    );
  if (progress?.state === 'refused') return counted('the reviewer declined the head');
  return passedOver(
    progress?.state === 'finished'
      ? 'a refusal does not undo a finished review'
      : 'a newer request or answer overrides it',
  );
}

const listReviewsAndComments = ({ reviews, comments }: Snapshot) => [
  ...reviews.map((post) => ({
    post,
    surface: 'review' as const,
    commit: post.commit,
    isPending: post.state === 'PENDING',
  })),
  ...comments.map((post) => ({
    post,
    surface: 'comment' as const,
    commit: null,
    isPending: false,
  })),
];

/** What looks like the reviewer's word and never reached its reader, or told it nothing. */
function listLeftOut(
  { reviewer, statements: evidence }: Reading,
  snapshot: Snapshot,
): WeighedEvidence[] {
  const read = new Set(evidence.map(({ source }) => `${source.surface} ${source.id}`));
  const common = { reviewer: reviewer.name, says: 'no result' };
  const login = reviewer.account?.login?.toLowerCase();
  const posts = listReviewsAndComments(snapshot).flatMap(({ post, surface, commit, isPending }) => {
    const isOwn = isReviewerAccount(reviewer, post.author, snapshot);
    const isLookalike = login !== undefined && post.author?.login.toLowerCase().includes(login);
    if (read.has(`${surface} ${post.id}`) || !(isOwn || isLookalike)) return [];
    let why = isPending ? 'the review was never submitted' : 'it says nothing about a review';
    if (!isOwn) {
      why = `${formatLogin(post.author)} is not ${reviewer.title}'s account, whatever its name`;
    }
    return [
      { ...common, surface, commit, url: post.url, at: parseTime(post.at), ...passedOver(why) },
    ];
  });
  const runs = snapshot.checkRuns
    .filter(({ name, id }) => name === reviewer.check?.name && !read.has(`check ${id}`))
    .map((run) => ({
      ...common,
      surface: 'check' as const,
      commit: snapshot.pull.head,
      url: run.url,
      at: parseTime(run.completedAt ?? run.startedAt),
      ...passedOver(
        isReviewerCheck(reviewer, run, snapshot)
          ? 'a check run proves nothing by its conclusion alone'
          : `${reviewer.title}'s app did not make it`,
      ),
    }));
  return [...posts, ...runs];
}

function weighApprovals(
  { statuses, policies }: Judgement,
  snapshot: Snapshot,
  settings: Settings,
): WeighedEvidence[] {
  const progress = statuses.find(({ name }) => name === MAINTAINER)?.progress;
  const proof =
    progress?.state === 'finished' && progress.proof.by === 'maintainer'
      ? progress.proof
      : undefined;
  const facts = new Facts(snapshot, policies[0] ?? settings);
  const objection = (review: Review): string => {
    if (!progress) return 'neither `reviewers` nor `fallback` names maintainer';
    if (isSameActor(review.author, snapshot.pull.author)) return "it is the author's own";
    if (!isDecider(review.author, facts)) return `${formatLogin(review.author)} is not a decider`;
    if (review.commit !== snapshot.pull.head) return 'it is not about the head';
    const voidReason = findReviewVoidReason(review, snapshot);
    if (voidReason) return VOID_REASONS[voidReason];
    return proof
      ? "another maintainer's word came first"
      : 'a later review or a new base replaced it';
  };
  const common = { reviewer: MAINTAINER, surface: 'review' as const };
  const others = snapshot.reviews
    .filter(
      ({ state, author, url }) =>
        state === 'APPROVED' && author?.type === 'User' && url !== proof?.decision.url,
    )
    .map((review) => ({
      ...{ ...common, url: review.url, at: parseTime(review.at), commit: review.commit },
      says: `approved by ${formatLogin(review.author)}`,
      ...passedOver(objection(review)),
    }));
  if (!proof) return others;
  const { url, at, by } = proof.decision;
  const surface = snapshot.reviews.some((review) => review.url === url) ? 'review' : 'comment';
  return [
    ...others,
    {
      ...common,
      surface,
      url,
      at: parseTime(at),
      commit: proof.commit,
      says: `read by ${by}`,
      ...counted('a decider vouches for the head'),
    },
  ];
}

/** Oldest first. */
export function weighEvidence(
  judgement: Judgement,
  snapshot: Snapshot,
  settings: Settings,
): WeighedEvidence[] {
  const byReviewers = judgement.readings.flatMap((reading) => {
    const { name } = reading.reviewer;
    const progress = judgement.statuses.find((status) => status.name === name)?.progress;
    const read = reading.statements.map((said) => {
      const { surface, url, at } = said.source;
      return {
        reviewer: name,
        surface,
        url,
        at,
        commit: said.commit,
        says: describeStatement(said),
        ...ruleOnStatement(said, progress, judgement.head),
      };
    });
    return [...read, ...listLeftOut(reading, snapshot)];
  });
  return [...byReviewers, ...weighApprovals(judgement, snapshot, settings)].sort(
    (a, b) => a.at - b.at,
  );
}
