// What a reviewer says of the change as a whole.
import { isAtLeast, worstSeverity } from '../../reviewers/severity.js';
import type { Review } from '../../snapshot/schema.js';
import { parseTime, sortPosts } from '../../snapshot/timeline.js';
import { deriveFindingId } from '../facts/ids.js';
import { isReviewerAccount } from '../reading/posts.js';
import { type BoundStatement, isCompletion } from '../reading/reading.js';
import { type Finding, type FindingContext, isOpen } from './finding.js';
import { collectNoteFindings } from './notes.js';
import { createFinding, NOTE_RULES } from './rules.js';

/** A review's assessment comes with that review's findings, and a summary's with all those at the head. */
function cameWith(finding: Finding, assessment: BoundStatement): boolean {
  const { thread, raisings, atHead } = finding;
  if (thread && assessment.claim?.threads?.includes(thread.first.id)) return true;
  if (assessment.source.surface !== 'review') return atHead;
  if (thread) return thread.first.reviewId === assessment.source.id;
  return raisings.some(({ statement }) => statement === assessment);
}

function weighAssessment(assessment: Finding, findings: readonly Finding[]): Finding {
  const rounds = assessment.raisings.map(({ statement }) =>
    findings.filter((finding) => cameWith(finding, statement)),
  );
  if (rounds.some((round) => round.length === 0)) return assessment;
  const accompanying = rounds.flat();
  const severities = accompanying.map(({ severity }) => severity);
  const worst = worstSeverity(severities);
  // Milder findings do not explain the level that it names.
  if (assessment.severity !== null && !(worst && isAtLeast(worst, assessment.severity))) {
    return assessment;
  }
  if (accompanying.some(isOpen)) {
    const borrowed = severities.includes(null) ? null : worst;
    return { ...assessment, severity: assessment.severity ?? borrowed, clearsWithFindings: true };
  }
  return {
    ...assessment,
    severity: assessment.severity ?? worst,
    disposition: { state: 'addressed', cause: 'findings-cleared' },
  };
}

/** `findings` are the reviewer's threads and body findings, with their final dispositions. */
export function collectAssessments(
  findings: readonly Finding[],
  context: FindingContext,
): Finding[] {
  return collectNoteFindings(NOTE_RULES.assessment, context).map((assessment) =>
    weighAssessment(assessment, findings),
  );
}

export function findChangesRequested({ reading, facts }: FindingContext): Finding | undefined {
  const { reviewer, statements } = reading;
  const { snapshot } = facts;
  const statesOpinion = ({ id, state }: Review) => {
    if (state !== 'COMMENTED') return state !== 'PENDING';
    const isFinished = statements.some((said) => said.source.id === id && isCompletion(said));
    return reviewer.neverApproves === true && isFinished;
  };
  const last = sortPosts(snapshot.reviews)
    .filter(({ author }) => isReviewerAccount(reviewer, author, snapshot))
    .findLast(statesOpinion);
  if (last?.state !== 'CHANGES_REQUESTED') return undefined;
  return createFinding({
    id: deriveFindingId('changes-requested', last.id),
    reviewer: reviewer.name,
    kind: 'changes-requested',
    title: `${reviewer.title} requests changes`,
    url: last.url,
    count: 0,
    appearances: [
      {
        commit: last.commit,
        at: parseTime(last.at),
        reviewId: last.id,
        path: null,
        lines: null,
        severity: null,
      },
    ],
  });
}
