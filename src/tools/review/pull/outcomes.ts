// The three things that a run can do at a head: review its code, judge replies, or take up a saved draft.
import { SETTINGS_FILE } from '../../../core/config/schema.js';
import { salvageSettings } from '../../../core/config/settings.js';
import type { Hardware } from '../evidence/hardware.js';
import { readCi } from '../github/checks.js';
import { readHead } from '../github/pull.js';
import { currentFindings } from '../ledger/history.js';
import type { Entry } from '../ledger/schema.js';
import type { Agents } from '../model/agents.js';
import { conclusionOf } from '../pipeline/conclusion.js';
import { examine, lossesOf } from '../pipeline/examine.js';
import { revisit } from '../pipeline/revisit.js';
import { shorten } from '../pipeline/shorten.js';
import type { ReviewOptions, Subject } from '../pipeline/subject.js';
import { draftAnswers, draftReview, type Occasion } from '../post/draft.js';
import { headMoved } from '../post/send.js';
import type { Session } from '../post/session.js';
import { reportTracked, type Report, type Reported } from '../report/report.js';
import { historyOf, type Pinning } from './pin.js';

export interface PullOptions extends ReviewOptions, Pinning {
  posting: 'off' | 'pending' | 'automatic';
  includeDraft: boolean;
  /** The gate's check and this workflow run wait for the review, so they are no part of CI. */
  checkName?: string | undefined;
  workflowRun?: string | undefined;
}

export interface Run {
  session: Session;
  subject: Subject;
  agents: Agents;
  occasion: Occasion;
  options: PullOptions;
}

/** What a run found, and the draft to save and post if there is one. */
export type Outcome = Partial<Report> & Pick<Report, 'status'> & { entry?: Entry };

async function requireUnmoved({ session: { github, pull } }: Run): Promise<void> {
  const head = await readHead(github, pull.number);
  if (head !== pull.head) throw headMoved(pull.head, head);
}

export async function judgeReplies({
  session,
  subject,
  agents,
  occasion,
  options,
}: Run): Promise<Outcome> {
  const history = historyOf(session, 'same');
  if (history.disputes.length === 0)
    return { status: 'nothing-new', earlier: history.findings.map(reportTracked) };
  options.progress('Disputes: judging new replies');
  const judged = await revisit(agents, subject, history);
  const { remarks } = await shorten(agents, [], judged.remarks);
  const lost = lossesOf(agents);
  return {
    status: 'judged',
    lost,
    judgements: judged.judgements,
    earlier: judged.findings.map(reportTracked),
    coverage: lost.length > 0 ? 'lost' : 'none',
    ...(judged.judgements.length > 0 && { entry: draftAnswers(occasion, { ...judged, remarks }) }),
  };
}

export async function reviewCode(run: Run, hardware: Hardware): Promise<Outcome> {
  const { session, subject, agents, occasion, options } = run;
  const { github, pull } = session;
  const history = historyOf(session, occasion.mode);
  const settings = salvageSettings(
    {},
    await (await subject.repository.tree(pull.base)).text(SETTINGS_FILE),
  );
  const ownChecks = {
    gate: options.checkName ?? settings['check-name'],
    workflowRun: options.workflowRun,
  };
  // Read before the work, so that a missing permission costs no tokens, and again after it, to be current.
  await Promise.all([readCi(github, pull.head, ownChecks), requireUnmoved(run)]);
  const found = await examine(agents, subject, history, options);

  options.progress('Output: the review');
  const { findings: shown, remarks } = await shorten(
    agents,
    found.selection.shown,
    found.earlier.remarks,
  );
  const examination = {
    ...found,
    selection: { ...found.selection, shown },
    earlier: { ...found.earlier, remarks },
  };
  const [ci] = await Promise.all([readCi(github, pull.head, ownChecks), requireUnmoved(run)]);
  const lost = lossesOf(agents, examination.split);
  const conclusion = conclusionOf(subject, history, examination, {
    lost,
    ci,
    hardware,
    isDraft: pull.isDraft,
  });
  const entry = draftReview(occasion, {
    examination,
    files: subject.files,
    verdict: conclusion.verdict,
    lost,
    rows: hardware.rows,
  });

  // An incomplete review is kept only to be posted: for what it did find, or to tell the gate that it failed.
  const hasContent = entry.findings.length + entry.replies.length > 0;
  if (
    lost.length > 0 &&
    options.posting !== 'automatic' &&
    !(options.posting === 'pending' && hasContent)
  )
    return { ...conclusion, status: 'reviewed' };
  const ids = entry.findings.map(({ id }) => id).reverse();
  const renamed = (findings: Reported[] = []) =>
    findings.map((finding) => ({ ...finding, id: ids.pop() ?? finding.id }));
  return {
    ...{ ...conclusion, status: 'reviewed', entry },
    findings: renamed(conclusion.findings),
    alreadyRaised: renamed(conclusion.alreadyRaised),
    cut: renamed(conclusion.cut),
  };
}

export function savedOutcome({ ledger }: Session, entry: Entry): Outcome {
  const { verdict, coverage, judgements, mode, findings } = entry;
  const earlier = new Map(
    [...currentFindings(ledger), ...entry.updates].map((finding) => [finding.id, finding]),
  );
  return {
    ...{ status: mode === 'same' ? 'judged' : 'saved', verdict, coverage, judgements, mode, entry },
    findings: findings
      .filter(({ placement, raisedIn }) => placement !== 'cut' && !raisedIn)
      .map(reportTracked),
    alreadyRaised: findings.filter(({ raisedIn }) => raisedIn).map(reportTracked),
    cut: findings.filter(({ placement }) => placement === 'cut').map(reportTracked),
    earlier: [...earlier.values()].map(reportTracked),
  };
}
