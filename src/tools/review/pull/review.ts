// A review of a pull request, from the synced ledger to posting.
import type { Repository } from '../checkout/repository.js';
import { parseHardwareRows } from '../evidence/hardware-rows.js';
import { describeHardwareBlocker, type Hardware } from '../evidence/hardware.js';
import { listHeldThreads } from '../ledger/pushback.js';
import type { LedgerEntry } from '../ledger/schema.js';
import { Agents } from '../model/agents.js';
import { gatherHardware } from '../pipeline/hardware.js';
import { deletePendingDraft, requireSettledDrafts } from '../post/drafts.js';
import type { DraftContext } from '../post/entry.js';
import { listOverlongTexts } from '../post/length.js';
import { postDraft, type PostResult, requireNoPendingReview } from '../post/post.js';
import { resolveFinishedThreads } from '../post/resolve.js';
import { restoreErasedBodies } from '../post/restore.js';
import type { PullSession } from '../post/session.js';
import { createReport, type ReviewReport } from '../report/report.js';
import { judgeReplies } from './judge-replies.js';
import { pinChange } from './pin.js';
import { checkPullState, isLockfileUpdate } from './preflight.js';
import { reviewCode } from './review-code.js';
import type { PullReviewOptions, PullRun, RunResult } from './run.js';
import { digestInputs, reportSavedDraft, saveDraft, takeSavedDraft } from './saved-draft.js';

function resumeDraft(run: PullRun, saved: LedgerEntry, hardware: Hardware | null): RunResult {
  return { details: { ...reportSavedDraft(run.session.ledger, saved), hardware }, draft: saved };
}

/** `hardware` is null at a head that has been reviewed, where only replies are judged. */
async function findOrMakeDraft(run: PullRun, hardware: Hardware | null): Promise<RunResult> {
  const saved = await takeSavedDraft(run);
  if (saved) return resumeDraft(run, saved, hardware);
  const result = hardware ? await reviewCode(run, hardware) : await judgeReplies(run);
  if (result.draft) await saveDraft(run, result.draft);
  return result;
}

function runAtReviewedHead(run: PullRun): Promise<RunResult> {
  const { hardware, hardwareCommand, warn } = run.options;
  if (hardwareCommand) {
    warn(
      'This head has been reviewed, so the hardware runs only in a second review, with --reason.',
    );
  }
  if (hardware) {
    // A bad file is an error even where it will not be used.
    parseHardwareRows(hardware.text, hardware.name, run.session.pull.head);
    warn(
      'This head has been reviewed, so the hardware rows count only in a second review, with --reason.',
    );
  }
  return findOrMakeDraft(run, null);
}

async function runAtNewHead(run: PullRun): Promise<RunResult> {
  const { session, change, agents, options } = run;
  const { author } = session.pull;
  if (isLockfileUpdate(author, change.files)) {
    return { details: { status: 'stopped', reason: `${author} changed only lockfiles.` } };
  }
  // Sending a saved draft must not test the boards again, or ask again which to test.
  const hasSelector = Boolean(options.selector ?? change.rules.hardware.selector);
  if (options.hardwareCommand || (hasSelector && !options.boards)) {
    const saved = await takeSavedDraft(run);
    if (saved) return resumeDraft(run, saved, null);
  }
  const hardware = await gatherHardware(agents, change, options);
  const reason = describeHardwareBlocker(hardware, change.rules.hardware.blockers);
  if (reason) return { details: { status: 'blocked', reason, hardware } };
  return findOrMakeDraft(run, hardware);
}

async function postAndResolve(
  { session, options }: PullRun,
  draft: LedgerEntry | undefined,
): Promise<PostResult[]> {
  const isPosting = options.posting !== 'off';
  if (draft && isPosting) options.progress('Posting');
  const results = draft ? await postDraft(session, draft.digest, options.posting) : [];
  const needsPerson = results.some(({ problem, handedOver }) => problem ?? handedOver);
  if (isPosting && !needsPerson) await resolveFinishedThreads(session, options.warn);
  return results;
}

export async function reviewPull(
  repository: Repository,
  session: PullSession,
  options: PullReviewOptions,
): Promise<ReviewReport> {
  const { number: pr, head } = session.pull;
  const stopReason = checkPullState(session.pull, options.includeDraft);
  if (stopReason) return createReport({ pr, head, status: 'stopped', reason: stopReason });
  // Nobody could submit what an interrupted workflow left pending, and nobody has seen it.
  if (session.isUnattended) await deletePendingDraft(session);
  requireSettledDrafts(session.ledger);
  if (options.posting !== 'off') requireNoPendingReview(session.pull);
  await restoreErasedBodies(session, options.posting !== 'off', options.warn);

  const { change, mode, reason } = await pinChange(repository, session, options);
  const { mergeBase } = change;
  const context: DraftContext = {
    ledger: session.ledger,
    pull: session.pull,
    at: new Date().toISOString(),
    mode,
    reason,
    mergeBase,
    inputs: digestInputs(options, mergeBase, reason),
  };
  const agents = new Agents(options.models, { head: change.tree, base: change.mergeBaseTree });
  const run = { session, change, agents, context, options };
  const { details, draft } = await (mode === 'same' ? runAtReviewedHead(run) : runAtNewHead(run));
  const posting = await postAndResolve(run, draft);

  return createReport({
    pr,
    head,
    mode,
    mergeBase,
    ...details,
    posting,
    overLength: draft ? listOverlongTexts(draft) : [],
    heldThreads: listHeldThreads(session.ledger, session.pull),
    limitations: agents.listLimitations(),
    tokens: agents.meter.tokens,
  });
}
