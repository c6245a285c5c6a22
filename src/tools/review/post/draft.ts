// Decides where each finding of a run is shown, and drafts the review that shows them.
import { clip } from '../../../lib/text/words.js';
import { canAnchorComment, findFile } from '../diff/lines.js';
import type { ChangedFile } from '../diff/patch.js';
import type { HardwareRow } from '../evidence/hardware-rows.js';
import { findNextFindingNumber } from '../ledger/history.js';
import type { DraftComment, LedgerEntry } from '../ledger/schema.js';
import type { Examination } from '../pipeline/examine.js';
import { isAwaitingRoom, MAX_COMMENTS, promoteCutFindings } from '../rules/selection.js';
import { disputeConceded } from '../rules/standing.js';
import type { ReviewVerdict } from '../rules/verdict.js';
import type { CoverageLoss } from '../terms/coverage.js';
import type { Finding, Rejection } from '../terms/finding.js';
import { isUnfixed, type TrackedFinding } from '../terms/tracked.js';
import { formatReviewBody } from './body.js';
import { formatComment } from './comment.js';
import { createEntry, type DraftContext } from './entry.js';

const MAX_CLAIMED_PATH_CHARACTERS = 200;

export interface ReviewResults {
  examination: Examination;
  files: readonly ChangedFile[];
  verdict: ReviewVerdict;
  lost: readonly CoverageLoss[];
  rows: readonly HardwareRow[];
  limitations: readonly string[];
}

type Placement = TrackedFinding['placement'];

function choosePlacement(finding: Finding, { examination, files }: ReviewResults): Placement {
  if (examination.selection.cut.includes(finding)) return 'cut';
  if (finding.raised_in) return 'body';
  return canAnchorComment(findFile(files, finding.file), finding.line) ? 'inline' : 'body';
}

function describeFix({ suggestion, suggestion_type }: Finding): string {
  if (!suggestion) return '';
  if (suggestion_type !== 'code') return suggestion;
  return `use \`${suggestion.replace(/\s+/g, ' ').trim()}\``;
}

function trackFinding(
  finding: Finding,
  id: string,
  placement: Placement,
  head: string,
): TrackedFinding {
  return {
    id,
    file: finding.file,
    line: finding.line,
    category: finding.category,
    severity: finding.severity,
    exposure: finding.exposure,
    description: finding.description,
    evidence: finding.evidence,
    placement,
    state: 'open',
    confidence: finding.adjusted_confidence,
    fix: describeFix(finding),
    alsoAffects: finding.also_affects,
    raisedIn: finding.raised_in,
    thread: null,
    checkedAt: head,
    recheck: null,
  };
}

/** It is listed like a finding, so that the gate holds until someone has fixed or dismissed it. */
function trackDiscard({ candidate, why }: Rejection, id: string, head: string): TrackedFinding {
  const { file, line, category, severity, exposure, description, evidence } = candidate;
  return {
    id,
    file: clip(file, MAX_CLAIMED_PATH_CHARACTERS),
    line: Math.max(1, line),
    category,
    severity,
    exposure,
    description,
    evidence,
    placement: 'body',
    state: 'open',
    confidence: null,
    fix: '',
    alsoAffects: [],
    raisedIn: null,
    thread: null,
    checkedAt: head,
    recheck: null,
    discardedBecause: why,
  };
}

/** The entry's findings are in the order shown, already raised, cut, discarded. */
export function draftReview(context: DraftContext, results: ReviewResults): LedgerEntry {
  const { ledger, pull, mode } = context;
  const { examination, verdict, lost, rows } = results;
  const { shown, alreadyRaised, cut } = examination.selection;

  const findings: TrackedFinding[] = [];
  const comments: DraftComment[] = [];
  const firstNumber = findNextFindingNumber(ledger, pull);
  const makeNextId = () => `pr${pull.number}-f${firstNumber + findings.length}`;
  for (const finding of [...shown, ...alreadyRaised, ...cut]) {
    const id = makeNextId();
    const placement = choosePlacement(finding, results);
    findings.push(trackFinding(finding, id, placement, pull.head));
    if (placement === 'inline') {
      const body = formatComment(id, finding);
      comments.push({ finding: id, path: finding.file, line: finding.line, body, commentId: null });
    }
  }
  for (const rejection of examination.discarded) {
    findings.push(trackDiscard(rejection, makeNextId(), pull.head));
  }

  const earlier = promoteCutFindings(examination.earlier.findings, MAX_COMMENTS - shown.length);
  const judged = disputeConceded(earlier, examination.earlier.judgements);
  const listed = findings.filter(({ placement }) => placement === 'body');
  const standing = [];
  for (const finding of judged.filter(isUnfixed)) {
    if (finding.placement === 'cut') continue;
    if (pull.threads.some(({ id }) => id === finding.thread)) {
      standing.push(finding);
    } else {
      listed.push(finding);
    }
  }

  const body = formatReviewBody({
    head: pull.head,
    mode,
    verdict,
    lost,
    rows,
    skipped: examination.split.skipped,
    listed,
    standing,
    disputed: judged.filter(({ state }) => state === 'disputed'),
    unverified: examination.unverified.map(({ candidate }) => candidate),
    limitations: results.limitations,
    cutCount: [...findings, ...earlier].filter(isAwaitingRoom).length,
  });
  const coverage = lost.length > 0 ? 'lost' : 'full';
  const revisited = { ...examination.earlier, findings: earlier };
  return createEntry(context, revisited, { coverage, verdict, findings, body, comments });
}
