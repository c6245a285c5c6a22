// A review of a pull request, from syncing the ledger to posting.
import { homedir } from 'node:os';
import type { Repository } from '../checkout/repository.js';
import { linesOf } from '../diff/patch.js';
import { parseRows } from '../evidence/hardware.js';
import { digestOf } from '../ledger/digest.js';
import { addEntry, unsettledDraft } from '../ledger/history.js';
import { Agents } from '../model/agents.js';
import { blockerStop, hardwareOf } from '../pipeline/evidence.js';
import type { Subject } from '../pipeline/subject.js';
import { overLength } from '../post/length.js';
import { post, receiptOf, requireNoPendingReview } from '../post/send.js';
import type { Session } from '../post/session.js';
import { deleteDrafted, heldThreads, requireSettled, resolveFinished } from '../post/settle.js';
import { PROMPTS_HASH } from '../prompts/index.js';
import { reportOf, type Report } from '../report/report.js';
import { lockfileStop, stateStop } from '../rules/preflight.js';
import {
  judgeReplies,
  reviewCode,
  savedOutcome,
  type Outcome,
  type PullOptions,
  type Run,
} from './outcomes.js';
import { pin } from './pin.js';

/** This machine's directories, unless the change itself names them or they are as common as /app. */
const privatePaths = ({ repository, files }: Subject): string[] =>
  [repository.root, homedir()]
    .filter((path) => path.split(/[/\\]/).length > 2)
    .filter((path) => !files.flatMap(linesOf).some(({ text }) => text.includes(path)));

/** Equal for two runs that ask for the same review. */
function inputsOf(options: PullOptions, { mergeBase }: Subject, reason: string | null): string {
  const { models, boards, hardware, exclude, isInternal, isForced, intent } = options;
  const choices = [boards, hardware?.text, exclude, isInternal, isForced, intent];
  return digestOf([models.strong, models.fast, PROMPTS_HASH, mergeBase, reason, choices]);
}

async function outcomeOf(run: Run): Promise<Outcome> {
  const { session, subject, agents, occasion, options } = run;
  const { pull } = session;
  const stop = occasion.mode !== 'same' && lockfileStop(pull.author, subject.files);
  if (stop) return { status: 'stopped', reason: stop };
  if (occasion.mode === 'same' && options.hardware) {
    parseRows(options.hardware.text, options.hardware.name, pull.head);
    options.warn(
      'This head has been reviewed, so the hardware rows count only in a second review, with --reason.',
    );
  }
  const hardware = occasion.mode === 'same' ? null : await hardwareOf(agents, subject, options);
  const blocker = hardware && blockerStop(hardware, subject);
  if (blocker) return { status: 'blocked', reason: blocker, hardware };

  const saved = session.ledger.reviews.find(
    ({ state, head }) => state === 'pending' && head === pull.head,
  );
  if (saved?.coverage === 'lost') await session.record(saved.digest, { state: 'declined' });
  else if (saved) {
    const isAsked =
      saved.mode === 'same' ? occasion.mode === 'same' : saved.inputs === occasion.inputs;
    if (!isAsked) throw unsettledDraft(session.ledger, pull.head);
    return { ...savedOutcome(session, saved), hardware };
  }

  const outcome = hardware ? await reviewCode(run, hardware) : await judgeReplies(run);
  if (!outcome.entry) return outcome;
  const { entry } = outcome;
  // Judgements that need no answer take effect at once, since there is nothing to publish.
  const state = entry.mode === 'same' && entry.replies.length === 0 ? 'posted' : 'pending';
  await session.save(addEntry(session.ledger, { ...entry, state }, privatePaths(subject)));
  await subject.repository.keep(pull.number, pull.head);
  return outcome;
}

export async function reviewPull(
  repository: Repository,
  session: Session,
  options: PullOptions,
): Promise<Report> {
  const isPosting = options.posting !== 'off';
  const where = { pr: session.pull.number, head: session.pull.head };
  const stop = stateStop(session.pull, options.includeDraft);
  if (stop) return reportOf({ ...where, status: 'stopped', reason: stop });
  // Nobody could submit what an interrupted workflow left pending, and nobody has seen it.
  if (session.isUnattended) await deleteDrafted(session);
  requireSettled(session);
  if (isPosting) requireNoPendingReview(session.pull);

  const { subject, mode, reason } = await pin(repository, session, options);
  const { mergeBase } = subject;
  const occasion = {
    ledger: session.ledger,
    pull: session.pull,
    at: new Date().toISOString(),
    mode,
    reason,
    mergeBase,
    inputs: inputsOf(options, subject, reason),
  };
  const agents = new Agents(options.models, subject.tree);
  const { entry, ...outcome } = await outcomeOf({ session, subject, agents, occasion, options });

  if (entry && isPosting) options.progress('Posting');
  const posting =
    entry &&
    (isPosting
      ? await post(session, entry.digest, options.posting === 'automatic')
      : [receiptOf(session.entry(entry.digest))]);
  if (isPosting && !posting?.some(({ problem, handedOver }) => problem ?? handedOver))
    await resolveFinished(session, options.warn);
  return reportOf({
    ...{ ...where, mode, mergeBase, ...outcome },
    posting: posting ?? [],
    overLength: entry ? overLength(entry) : [],
    heldThreads: heldThreads(session),
    tokens: agents.meter.tokens,
  });
}
