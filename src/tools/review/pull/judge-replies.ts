import { revisitFindings } from '../pipeline/revisit.js';
import { draftAnswers } from '../post/entry.js';
import { shortenTexts } from '../post/shorten.js';
import { reportTrackedFinding, type ReportDetails } from '../report/report.js';
import { gatherHistory } from './history.js';
import type { PullRun, RunResult } from './run.js';

/** The run at a head that has been reviewed. */
export async function judgeReplies({
  session,
  change,
  agents,
  context,
  options,
}: PullRun): Promise<RunResult> {
  const history = gatherHistory(session, 'same');
  if (history.disputes.length === 0) {
    const earlier = history.findings.map(reportTrackedFinding);
    return { details: { status: 'nothing-new', earlier } };
  }

  options.progress('Disputes: judging new replies');
  const judged = await revisitFindings(agents, change, history);
  const { remarks } = await shortenTexts(agents, [], judged.remarks);
  const lost = agents.listLosses();
  const details: ReportDetails = {
    status: 'judged',
    lost,
    judgements: judged.judgements,
    earlier: judged.findings.map(reportTrackedFinding),
    coverage: lost.length > 0 ? 'lost' : 'none',
  };
  if (judged.judgements.length === 0) return { details };
  return { details, draft: draftAnswers(context, { ...judged, remarks }) };
}
