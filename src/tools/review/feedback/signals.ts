// Reads what people did with a review as signals about its quality.
import { fromMarkdown, readLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import type { Pull } from '../github/pull.js';
import { currentFindings, isPublished } from '../ledger/history.js';
import { emptyLedger, type Ledger } from '../ledger/schema.js';
import { sync } from '../ledger/sync.js';

const SHORTEST_COMMENT = 10;
const REVERT_WINDOW = 48 * 3_600_000;
const APPLAUSE = ['THUMBS_UP', 'HEART', 'HOORAY', 'ROCKET'];
const TIDYING = ['resolved', 'outdated'];

export interface Recent {
  number: number;
  title: string;
  body: string;
  mergedAt: string | null;
  mergeCommit: string | null;
}

export interface Received {
  recent: Recent;
  pull: Pull;
  responses: { comment: string; hiddenAs: string | null; reactions: string[] }[];
}

/** A commit that says "This reverts commit …". */
export interface Revert {
  of: string;
  at: string;
}

export type Signal =
  'false-positive' | 'wrong-severity' | 'wrong-scope' | 'ignored' | 'junk' | 'well-received';

/** One published comment. */
export interface Instance {
  pr: number;
  url: string;
  category: string;
  description: string;
  signals: Signal[];
  /** Hidden as an objection, and not merely to tidy up. */
  isMinimized: boolean;
}

export interface Miscalibration {
  pr: number;
  signal: 'blocked-too-readily' | 'blocked-too-little';
  why: string;
}

function instancesOf({ pull, responses }: Received, ledger: Ledger): Instance[] {
  const reviews = ledger.reviews.filter(isPublished).map(({ receipt }) => receipt?.id);
  const findings = currentFindings(ledger);
  return pull.threads.flatMap(({ id, isResolved, comments: [first, ...replies] }) => {
    if (!first?.reviewId || !reviews.includes(first.reviewId)) return [];
    const { hiddenAs = null, reactions = [] } =
      responses.find(({ comment }) => comment === first.id) ?? {};
    const label = readLabel(first.body);
    const finding = findings.find(({ thread }) => thread === id);
    const isFixed = finding?.state === 'fixed';
    const hasResponse =
      isResolved ||
      isFixed ||
      hiddenAs !== null ||
      reactions.length > 0 ||
      replies.some(({ isMine, isBot }) => !isMine && !isBot);
    const objections = [
      (reactions.includes('THUMBS_DOWN') || hiddenAs === 'spam') && 'false-positive',
      reactions.includes('CONFUSED') && 'wrong-severity',
      hiddenAs === 'off-topic' && 'wrong-scope',
      !hasResponse && 'ignored',
      first.body.trim().length < SHORTEST_COMMENT && 'junk',
    ] as const;
    const signals: Signal[] = objections.filter((signal) => signal !== false);
    const isWelcome =
      signals.length === 0 &&
      (isFixed || reactions.some((reaction) => APPLAUSE.includes(reaction)));
    return {
      pr: pull.number,
      url: first.url,
      category: label?.category ?? finding?.category ?? '',
      description: fromMarkdown(label?.rest ?? first.body),
      signals: isWelcome ? ['well-received'] : signals,
      isMinimized: hiddenAs !== null && !TIDYING.includes(hiddenAs),
    };
  });
}

function wasRevertedSoon(
  pull: Recent,
  all: readonly Recent[],
  commits: readonly Revert[],
): boolean {
  const named = new RegExp(`\\bReverts [\\w./-]*#${pull.number}\\b`, 'i');
  const times = [
    ...all
      .filter(({ title, body }) => named.test(body) || title === `Revert "${pull.title}"`)
      .map(({ mergedAt }) => mergedAt),
    ...commits.filter(({ of }) => of === pull.mergeCommit).map(({ at }) => at),
  ];
  const delays = times.map((at) => Date.parse(at ?? '') - Date.parse(pull.mergedAt ?? ''));
  return delays.some((delay) => delay >= 0 && delay <= REVERT_WINDOW);
}

function miscalibrationOf(
  { pull }: Received,
  ledger: Ledger,
  isReverted: boolean,
): Miscalibration[] {
  const reviews = ledger.reviews
    .filter((entry) => isPublished(entry) && entry.verdict)
    .map(({ verdict, receipt, head }) => ({
      ...verdict,
      head,
      state: pull.reviews.find(({ id }) => id === receipt?.id)?.state,
    }));
  const last = reviews.at(-1);
  const pr = pull.number;
  if (reviews.some(({ event, state }) => event === 'REQUEST_CHANGES' && state === 'DISMISSED'))
    return [{ pr, signal: 'blocked-too-readily', why: 'a blocking review was dismissed' }];
  // A later push that was never reviewed may well have been the fix.
  if (pull.state === 'MERGED' && last?.state === 'CHANGES_REQUESTED' && last.head === pull.head)
    return [{ pr, signal: 'blocked-too-readily', why: 'it was merged unfixed' }];
  const wasPassed =
    last?.state === 'APPROVED' || last?.class === 'clean' || last?.class === 'fix-verified';
  return wasPassed && isReverted
    ? [
        {
          pr,
          signal: 'blocked-too-little',
          why: 'it passed review and was reverted within 48 hours',
        },
      ]
    : [];
}

export function signalsIn(received: readonly Received[], reverts: readonly Revert[]) {
  const all = received.map(({ recent }) => recent);
  const reviewed = received
    .map((one) => ({ one, ledger: sync(emptyLedger('', one.pull.number), one.pull) }))
    .filter(({ ledger }) => ledger.reviews.some(isPublished));
  return {
    reviewed: reviewed.length,
    instances: reviewed.flatMap(({ one, ledger }) => instancesOf(one, ledger)),
    miscalibrations: reviewed.flatMap(({ one, ledger }) =>
      miscalibrationOf(one, ledger, wasRevertedSoon(one.recent, all, reverts)),
    ),
  };
}
