// The run at a head whose code is to be reviewed.
import { salvageSettings } from '../../../core/config/salvage.js';
import { SETTINGS_FILE } from '../../../core/config/schema.js';
import type { CiState } from '../evidence/ci.js';
import type { Hardware } from '../evidence/hardware.js';
import { type OwnChecks, readCiState } from '../github/checks.js';
import { readHead } from '../github/pull.js';
import type { LedgerEntry } from '../ledger/schema.js';
import type { Agents } from '../model/agents.js';
import { type Examination, examineChange, listCoverageLosses } from '../pipeline/examine.js';
import { draftReview } from '../post/draft.js';
import type { PostingMode } from '../post/post.js';
import type { PullSession } from '../post/session.js';
import { shortenTexts } from '../post/shorten.js';
import { concludeReview } from '../report/conclusion.js';
import { HeadMovedError } from '../terms/errors.js';
import { gatherHistory } from './history.js';
import type { PullRun, RunResult } from './run.js';

async function findOwnChecks({ change, options }: PullRun): Promise<OwnChecks> {
  const baseTree = await change.repository.readTree(change.base);
  const settings = salvageSettings({}, await baseTree.readText(SETTINGS_FILE));
  return { gate: options.checkName ?? settings['check-name'], workflowRun: options.workflowRun };
}

/** Fails if the head has moved. */
async function readCiAtHead({ github, pull }: PullSession, own: OwnChecks): Promise<CiState> {
  const [ci, head] = await Promise.all([
    readCiState(github, pull.head, own),
    readHead(github, pull.number),
  ]);
  if (head !== pull.head) throw new HeadMovedError(pull.head, head);
  return ci;
}

async function shortenExamination(agents: Agents, examination: Examination): Promise<Examination> {
  const { selection, earlier } = examination;
  const { findings, remarks } = await shortenTexts(agents, selection.shown, earlier.remarks);
  return {
    ...examination,
    selection: { ...selection, shown: findings },
    earlier: { ...earlier, remarks },
  };
}

/** An incomplete review is kept only to be posted: for what it did find, or to tell the gate that it failed. */
function isWorthKeeping(
  { coverage, findings, replies }: LedgerEntry,
  posting: PostingMode,
): boolean {
  if (coverage !== 'lost' || posting === 'automatic') return true;
  return posting === 'pending' && findings.length + replies.length > 0;
}

export async function reviewCode(run: PullRun, hardware: Hardware): Promise<RunResult> {
  const { session, change, agents, context, options } = run;
  const history = gatherHistory(session, context.mode);
  const ownChecks = await findOwnChecks(run);
  // Read before the work, so that a missing permission costs no tokens, and again after it, to be current.
  await readCiAtHead(session, ownChecks);
  const unshortened = await examineChange(agents, change, history, options);

  options.progress('Output: the review');
  const examination = await shortenExamination(agents, unshortened);
  const ci = await readCiAtHead(session, ownChecks);
  const lost = listCoverageLosses(agents, examination);
  const evidence = { lost, ci, hardware, isDraft: session.pull.isDraft };
  const details = concludeReview(change, history, examination, evidence);
  const draft = draftReview(context, {
    examination,
    files: change.files,
    verdict: details.verdict,
    lost,
    rows: hardware.rows,
    limitations: agents.listLimitations(),
  });
  if (!isWorthKeeping(draft, options.posting)) return { details };

  // The report calls each finding what the pull request will call it. The draft has them in this order.
  const reported = [
    ...details.findings,
    ...details.alreadyRaised,
    ...details.cut,
    ...details.discarded,
  ];
  for (const [index, finding] of reported.entries()) {
    finding.id = draft.findings[index]?.id ?? finding.id;
  }
  return { details, draft };
}
