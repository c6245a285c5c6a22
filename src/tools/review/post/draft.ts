// Turns the results of a run into a ledger entry, which holds everything that would be posted.
import { isAtLeast, rankSeverity } from '../../../core/reviewers/severity.js';
import type { Loss } from '../coverage.js';
import { canAnchor, type ChangedFile } from '../diff/patch.js';
import type { HardwareRow } from '../evidence/hardware.js';
import type { Finding } from '../finding.js';
import type { Pull } from '../github/pull.js';
import { bodyDigest, digestOf } from '../ledger/digest.js';
import { currentFindings, isStanding, nextFindingNumber } from '../ledger/history.js';
import { conversations } from '../ledger/pushback.js';
import type { Entry, Ledger, Reply, Tracked } from '../ledger/schema.js';
import type { Examination } from '../pipeline/examine.js';
import type { Revisited } from '../pipeline/revisit.js';
import { PROMPTS_HASH } from '../prompts/index.js';
import { COMMENT_BUDGET } from '../rules/selection.js';
import type { Verdict } from '../rules/verdict.js';
import { answersBody, reviewBody } from './body.js';
import { commentBody, replyBody } from './comment.js';

export interface Occasion extends Pick<Entry, 'at' | 'mergeBase' | 'mode' | 'reason' | 'inputs'> {
  ledger: Ledger;
  pull: Pull;
}

function repliesFor({ ledger, pull }: Occasion, { remarks }: Revisited): Reply[] {
  const threads = conversations(ledger, pull);
  return remarks.flatMap((remark) => {
    const { thread, closing, pushback } =
      threads.find(({ finding }) => finding.id === remark.finding) ?? {};
    // A second look that agrees with a note which nobody has answered has nothing to add.
    if (!thread || (closing?.kind === remark.kind && pushback?.length === 0)) return [];
    const { finding, kind, key } = remark;
    const body = replyBody(remark);
    return {
      finding,
      thread: thread.id,
      kind,
      key,
      body,
      digest: bodyDigest(body),
      status: 'planned',
      commentId: null,
      resolution: null,
    };
  });
}

type Content = Pick<Entry, 'coverage' | 'verdict' | 'findings' | 'body' | 'comments'>;

function entryOf(occasion: Occasion, earlier: Revisited, content: Content): Entry {
  const { ledger, pull, ...details } = occasion;
  const before = new Set(currentFindings(ledger).map(digestOf));
  const replies = repliesFor(occasion, earlier);
  const isTouched = (finding: Tracked) =>
    !before.has(digestOf(finding)) || replies.some((reply) => reply.finding === finding.id);
  // The position makes a second review of one head differ from the first, even in the same words.
  const draft = {
    head: pull.head,
    position: ledger.reviews.length,
    body: content.body,
    comments: content.comments,
    replies,
  };
  return {
    digest: digestOf(draft),
    state: 'pending',
    head: pull.head,
    baseBranch: pull.baseBranch,
    prompts: PROMPTS_HASH,
    ...details,
    ...content,
    updates: earlier.findings.filter(isTouched),
    judgements: earlier.judgements,
    replies,
    receipt: null,
    isAutomatic: false,
    isVoid: false,
  };
}

/** A run in mode `same`, which reviews no code and so has no verdict. */
export const draftAnswers = (occasion: Occasion, earlier: Revisited): Entry =>
  entryOf(occasion, earlier, {
    coverage: 'none',
    verdict: null,
    findings: [],
    comments: [],
    body: answersBody(occasion.pull.head),
  });

function track(
  finding: Finding,
  id: string,
  placement: Tracked['placement'],
  head: string,
): Tracked {
  const { file, line, category, severity, exposure, description, evidence, suggestion } = finding;
  const code = finding.suggestion_type === 'code' && suggestion;
  return {
    ...{ id, file, line, category, severity, exposure, description, evidence, placement },
    state: 'open',
    confidence: finding.adjusted_confidence,
    fix: code ? `use \`${code.replace(/\s+/g, ' ').trim()}\`` : (suggestion ?? ''),
    alsoAffects: finding.also_affects,
    raisedIn: finding.raised_in,
    thread: null,
    checkedAt: head,
    recheck: null,
  };
}

/** Findings that the budget cut earlier are shown once there is room for them, or once they block. */
function promote(findings: readonly Tracked[], room: number): Tracked[] {
  const waiting = findings
    .filter((finding) => finding.placement === 'cut' && isStanding(finding))
    .sort((a, b) => rankSeverity(b.severity) - rankSeverity(a.severity))
    .filter(({ severity }, index) => index < room || isAtLeast(severity, 'high'));
  return findings.map((finding) =>
    waiting.includes(finding) ? { ...finding, placement: 'body' } : finding,
  );
}

export interface Results {
  examination: Examination;
  files: readonly ChangedFile[];
  verdict: Verdict;
  lost: readonly Loss[];
  rows: readonly HardwareRow[];
}

/** The entry's findings are in the order shown, already raised, cut. */
export function draftReview(
  occasion: Occasion,
  { examination, files, verdict, lost, rows }: Results,
): Entry {
  const { ledger, pull, mode } = occasion;
  const { shown, alreadyRaised, cut } = examination.selection;
  const first = nextFindingNumber(ledger, pull);
  const placementOf = (finding: Finding): Tracked['placement'] => {
    if (cut.includes(finding)) return 'cut';
    const isInDiff = canAnchor(
      files.find(({ path }) => path === finding.file),
      finding.line,
    );
    return isInDiff && !finding.raised_in ? 'inline' : 'body';
  };
  const pairs = [...shown, ...alreadyRaised, ...cut].map((finding, index) => ({
    finding,
    tracked: track(finding, `pr${pull.number}-f${first + index}`, placementOf(finding), pull.head),
  }));
  const findings = pairs.map(({ tracked }) => tracked);
  const comments = pairs
    .filter(({ tracked }) => tracked.placement === 'inline')
    .map(({ finding, tracked: { id, file, line } }) => ({
      finding: id,
      path: file,
      line,
      body: commentBody(id, finding),
      commentId: null,
    }));

  const earlier = promote(examination.earlier.findings, COMMENT_BUDGET - shown.length);
  const unfixed = earlier.filter(
    ({ state, placement }) => (state === 'open' || state === 'upheld') && placement !== 'cut',
  );
  const hasThread = (finding: Tracked) => pull.threads.some(({ id }) => id === finding.thread);
  const body = reviewBody({
    ...{ head: pull.head, mode, verdict, lost, rows, skipped: examination.split.skipped },
    listed: [
      ...findings.filter(({ placement }) => placement === 'body'),
      ...unfixed.filter((finding) => !hasThread(finding)),
    ],
    standing: unfixed.filter(hasThread),
    disputed: earlier.filter(({ state }) => state === 'disputed'),
    cut: [...findings, ...earlier].filter(
      (finding) => finding.placement === 'cut' && isStanding(finding),
    ).length,
  });
  const coverage = lost.length > 0 ? 'lost' : 'full';
  return entryOf(
    occasion,
    { ...examination.earlier, findings: earlier },
    { coverage, verdict, findings, body, comments },
  );
}

/** Automatic posting never submits a concession or a rebuttal, so those move to a review of their own. */
export function splitOffAnswers(entry: Entry): [review: Entry, answers: Entry | null] {
  const replies = entry.replies.filter(({ kind }) => kind !== 'fix');
  if (replies.length === 0) return [entry, null];
  return [
    { ...entry, replies: entry.replies.filter(({ kind }) => kind === 'fix') },
    {
      ...entry,
      mode: 'same',
      coverage: 'none',
      verdict: null,
      findings: [],
      comments: [],
      judgements: [],
      replies,
      digest: digestOf({ answers: entry.digest }),
      body: answersBody(entry.head),
      updates: entry.updates.filter(({ id }) => replies.some(({ finding }) => finding === id)),
    },
  ];
}
