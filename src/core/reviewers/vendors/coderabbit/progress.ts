// CodeRabbit's check run and status. Both are green while it is rate limited, so only their words count.
import type { ReviewerPosts, Signal, Source, Statement } from '../../reviewer.js';
import { findRefusalReason, NO_VERDICT, nothing, refused, WORKING } from '../../toolkit/signals.js';
import { DRAFT_SKIP, markIfFiltered, mentionsDraft } from './refusals.js';

/** A check run or a status, on the head. */
interface ProgressReport {
  source: Source;
  text: string;
  /** A status's state, or a check run's conclusion. `pending` for either while it runs. */
  state: string | null;
}

type Progress = 'working' | 'ran' | 'skipped-draft' | 'refused' | 'unstated';

export function listProgressReports({ checks, statuses }: ReviewerPosts): ProgressReport[] {
  const reports: ProgressReport[] = [];
  for (const { source, title, summary, isCompleted, conclusion } of checks) {
    const [firstLine = ''] = summary.split('\n', 1);
    const state = isCompleted ? conclusion : 'pending';
    reports.push({ source, text: `${title} ${firstLine}`, state });
  }
  for (const { source, description, state } of statuses) {
    reports.push({ source, text: description, state });
  }
  return reports;
}

/** When a report said that the review of the head had run, if one did. */
export function findRunEnd(reports: readonly ProgressReport[]): number | undefined {
  return reports.findLast((report) => classifyProgress(report) === 'ran')?.source.at;
}

export function readProgressReport(report: ProgressReport, head: string): Statement {
  return { source: report.source, commit: head, signal: chooseSignal(report) };
}

function classifyProgress({ text, state }: ProgressReport): Progress {
  if (state === 'pending') {
    return 'working';
  }
  if (state === 'success' && /\bReview completed\b/.test(text)) {
    return 'ran';
  }
  if (mentionsDraft(text)) {
    return 'skipped-draft';
  }
  if (state !== 'success' || findRefusalReason(text) !== undefined) {
    return 'refused';
  }
  return /^Finished\b/.test(text) ? 'ran' : 'unstated';
}

function chooseSignal(report: ProgressReport): Signal {
  switch (classifyProgress(report)) {
    case 'working':
      return WORKING;
    case 'ran':
      return nothing('it says that the review ran, and not what it found');
    case 'skipped-draft':
      return DRAFT_SKIP;
    case 'refused':
      return markIfFiltered(
        refused(report.text, report.state === 'skipped' ? 'skipped' : 'failed'),
      );
    case 'unstated':
      return NO_VERDICT;
  }
}
