// A run's report, for a person to read.
import { joinWords, plural, shortSha } from '../../../lib/text/words.js';
import { describeTooling } from '../pipeline/tooling.js';
import { isPassingClass } from '../rules/verdict.js';
import type { CoverageLoss } from '../terms/coverage.js';
import { type Outline, type OutlineItem, toItems } from './outline.js';
import { outlineHeldThreads, outlinePosting } from './posting-outline.js';
import type {
  ReportedDiscard,
  ReportedEarlierFinding,
  ReportedFinding,
  ReportedRejection,
  ReviewReport,
} from './report.js';

function writeHeadline(report: ReviewReport): string {
  const { verdict, status, lost } = report;
  const head = shortSha(report.head);
  if (lost.length > 0) return `Incomplete review of ${head}: coverage lost`;
  if (status === 'nothing-new') {
    return `nothing-new: ${head} is reviewed, and no new reply needs an answer`;
  }
  if (status === 'judged') {
    return `Judged the replies on ${plural(report.judgements.length, 'finding')} at ${head}`;
  }
  if (!verdict) return `Not reviewed: ${report.reason ?? ''}`;
  const source = status === 'saved' ? 'saved review' : 'review';
  return `${verdict.class}: ${plural(report.findings.length, 'new finding')} in the ${report.mode ?? ''} ${source} of ${head}`;
}

function chooseTone({ lost, verdict, status }: ReviewReport) {
  if (lost.length > 0 || verdict?.event === 'REQUEST_CHANGES' || status === 'blocked') return 'bad';
  return isPassingClass(verdict?.class) ? 'good' : 'plain';
}

function writeFooter({ tokens, statistics, prompts }: ReviewReport): string {
  const about = tokens.estimated ? 'About ' : '';
  const parts = [
    `${about}${tokens.total} tokens (${tokens.prompt} in, ${tokens.completion} out) in ${plural(tokens.calls, 'call')}`,
  ];
  if (statistics) {
    parts.push(`${statistics.survived} of ${plural(statistics.generated, 'candidate')} confirmed`);
  }
  parts.push(`prompts ${prompts}.`);
  return parts.join('; ');
}

/** The words of a draft that was meant for GitHub are for whoever submits it to publish. */
function mayShowText({ posting: [review] }: ReviewReport): boolean {
  if (review?.state === 'pending') return !review.problem;
  return review?.state !== 'drafted' && review?.state !== 'uncertain';
}

function nameFinding({ id, severity, category, path, line, confidence }: ReportedFinding): string {
  const note = confidence === null ? id : `${id}, confidence ${confidence}`;
  return `${severity} ${category} ${path}:${line} (${note})`;
}

function outlineFinding(finding: ReportedFinding, showsText: boolean): OutlineItem {
  const details = [];
  if (showsText) details.push(finding.description);
  if (showsText && finding.suggestion) details.push(`Fix: ${finding.suggestion}`);
  for (const { file, line } of finding.also_affects) {
    details.push(`Also at ${file}:${line}`);
  }
  return { text: nameFinding(finding), details };
}

function outlineEarlierFinding(finding: ReportedEarlierFinding): OutlineItem {
  const progress = finding.recheck === 'partially_fixed' ? ', partly fixed' : '';
  return { text: `${finding.state}${progress}: ${nameFinding(finding)}` };
}

function describeRejection({ path, line, by, why }: ReportedRejection): string {
  return `${path}:${line} (${by}): ${why}`;
}

function outlineDiscard(discard: ReportedDiscard, showsText: boolean): OutlineItem {
  const details = showsText ? [discard.description] : [];
  return { text: `${nameFinding(discard)}: ${discard.why}`, details };
}

function outlineLoss({ what, why, files }: CoverageLoss): OutlineItem {
  const otherFiles = files.filter((file) => file !== what);
  return { text: `${what} ${why}`, details: otherFiles.map((file) => `not covered: ${file}`) };
}

function describeEvidence({ ci, hardware, overCap }: ReviewReport): string[] {
  const lines = [];
  if (ci) lines.push(`CI: ${ci}`);
  if (hardware?.isRelevant) lines.push(`Boards chosen: ${joinWords(hardware.chosen) || 'none'}`);
  for (const { board, verdict, regression, report } of hardware?.rows ?? []) {
    const result = `${board}: ${verdict}, regression ${regression}`;
    lines.push(report ? `${result} (${report})` : result);
  }
  if (overCap) lines.push('overCap: the change spans too many directories to group');
  return lines;
}

export function outlineReport(report: ReviewReport): Outline {
  const { verdict, tooling } = report;
  const showsText = mayShowText(report);
  return {
    headline: writeHeadline(report),
    tone: chooseTone(report),
    sections: {
      'Coverage lost': report.lost.map(outlineLoss),
      Findings: report.findings.map((finding) => outlineFinding(finding, showsText)),
      'Critical or high, and discarded without verification': report.discarded.map((discard) =>
        outlineDiscard(discard, showsText),
      ),
      'Confirmed, and already raised by others': report.alreadyRaised.map((finding) =>
        outlineFinding(finding, showsText),
      ),
      'Over the budget of comments': toItems(report.cut.map(nameFinding)),
      'Earlier findings': report.earlier.map(outlineEarlierFinding),
      'Replies judged': toItems(
        report.judgements.map(({ finding, outcome }) => `${finding}: ${outcome}`),
      ),
      'Unverified claims': report.unverified.map((claim) => outlineFinding(claim, showsText)),
      'Discarded candidates': toItems(report.rejected.map(describeRejection)),
      "The model's server": toItems(report.limitations),
      'Not reviewed': toItems(report.skipped.map(({ path, why }) => `${path}: ${why}`)),
      Tooling: tooling ? toItems(describeTooling(tooling)) : [],
      Evidence: toItems(describeEvidence(report)),
      [`Verdict: ${verdict?.event ?? ''}`]: toItems(verdict?.reasons ?? []),
      'Too long to post automatically': toItems(report.overLength),
      Posting: outlinePosting(report),
      'Held threads, which only a person may resolve': outlineHeldThreads(report.heldThreads),
    },
    footer: writeFooter(report),
  };
}
