// A run saves its draft before posting, and a later run that asks for the same review takes it up.
import { homedir } from 'node:os';
import { listDiffLines } from '../diff/lines.js';
import { digestValue } from '../ledger/digest.js';
import { addDraft, UnsettledDraftError } from '../ledger/entries.js';
import { keepLatestRecords, listCurrentFindings } from '../ledger/history.js';
import type { Ledger, LedgerEntry } from '../ledger/schema.js';
import type { Change } from '../pipeline/change.js';
import { PROMPTS_HASH } from '../prompts/index.js';
import {
  type ReportDetails,
  reportTrackedDiscard,
  reportTrackedFinding,
} from '../report/report.js';
import type { PullReviewOptions, PullRun } from './run.js';

/** Equal for two runs that ask for the same review. Ledgers store it. */
export function digestInputs(
  options: PullReviewOptions,
  mergeBase: string,
  reason: string | null,
  prompts = PROMPTS_HASH,
): string {
  const { models, boards, hardware, exclude, isInternal, isForced, intent } = options;
  const choices = [boards, hardware?.text, exclude, isInternal, isForced, intent];
  if (options.hardwareCommand) choices.push(options.hardwareCommand.text);
  return digestValue([models.strong, models.fast, prompts, mergeBase, reason, choices]);
}

/** This machine's directories, unless the change itself names them or they are as common as /app. */
function listPrivatePaths({ repository, files }: Change): string[] {
  const lines = files.flatMap(listDiffLines);
  const paths = [];
  for (const path of [repository.root, homedir()]) {
    const isCommon = path.split(/[/\\]/).length <= 2;
    if (!isCommon && !lines.some(({ text }) => text.includes(path))) paths.push(path);
  }
  return paths;
}

export async function saveDraft({ session, change }: PullRun, draft: LedgerEntry): Promise<void> {
  // Judgements that need no answer take effect at once, since there is nothing to publish.
  const state = draft.mode === 'same' && draft.replies.length === 0 ? 'posted' : 'pending';
  await session.save(addDraft(session.ledger, { ...draft, state }, listPrivatePaths(change)));
  await change.repository.keepHead(session.pull.number, session.pull.head);
}

/** Undefined if there is none to take up. A draft that answers another request is an error. */
export async function takeSavedDraft({
  session,
  context,
  options,
  change,
}: PullRun): Promise<LedgerEntry | undefined> {
  const { ledger, pull } = session;
  const saved = ledger.reviews.find(({ state, head }) => state === 'pending' && head === pull.head);
  if (!saved) return undefined;
  if (saved.coverage === 'lost') {
    await session.updateEntry(saved.digest, { state: 'declined' });
    return undefined;
  }
  // A draft that was saved before an upgrade has other prompts, and can still be sent.
  const inputs = digestInputs(options, change.mergeBase, context.reason, saved.prompts);
  const isSameRequest = saved.mode === 'same' ? context.mode === 'same' : saved.inputs === inputs;
  if (!isSameRequest) throw new UnsettledDraftError(ledger, pull.head);
  return saved;
}

export function reportSavedDraft(ledger: Ledger, draft: LedgerEntry): ReportDetails {
  const { verdict, coverage, judgements, mode } = draft;
  const findings = draft.findings.filter(({ discardedBecause }) => !discardedBecause);
  const shown = findings.filter(({ placement, raisedIn }) => placement !== 'cut' && !raisedIn);
  const earlier = keepLatestRecords([...listCurrentFindings(ledger), ...draft.updates]);
  return {
    status: mode === 'same' ? 'judged' : 'saved',
    verdict,
    coverage,
    judgements,
    mode,
    findings: shown.map(reportTrackedFinding),
    alreadyRaised: findings.filter(({ raisedIn }) => raisedIn).map(reportTrackedFinding),
    cut: findings.filter(({ placement }) => placement === 'cut').map(reportTrackedFinding),
    discarded: draft.findings.flatMap(reportTrackedDiscard),
    earlier: earlier.map(reportTrackedFinding),
  };
}
