import { isAtLeast, rankSeverity, SEVERITIES } from '../../reviewers/severity.js';
import type { Actor } from '../../snapshot/schema.js';
import { isReviewerAccount } from '../reading/posts.js';
import {
  collectAssessments,
  findChangesRequested,
  findConfigurationChange,
} from './assessments.js';
import { FINDING_HOLDS, isOpen, type Finding, type FindingContext } from './finding.js';
import { collectMiscounts } from './miscounts.js';
import { collectBodyFindings, collectNoteFindings } from './notes.js';
import { collectOtherBotFindings } from './other-bots.js';
import { NOTE_RULES } from './rules.js';
import { listThreads, toThreadFinding } from './threads.js';
import { collectPassedSections, collectUnknownLayouts, findDeletedComment } from './unreadable.js';

/** Applies dismissals, then the floor. A finding with no severity is never below it. */
function applyDecisions(
  finding: Finding,
  { dismissals, facts }: Pick<FindingContext, 'dismissals' | 'facts'>,
): Finding {
  if (!isOpen(finding)) return finding;
  const decision = dismissals.get(finding.id);
  if (decision) return { ...finding, disposition: { state: 'dismissed', decision } };
  if (finding.severity !== null && !isAtLeast(finding.severity, facts.settings['block-on'])) {
    return { ...finding, disposition: { state: 'allowed', setting: 'block-on' } };
  }
  return finding;
}

function collectVetoes(context: FindingContext): Finding[] {
  const { snapshot, settings } = context.facts;
  if (settings.classifier !== 'veto') return [];
  return collectPassedSections(context).filter(({ id }) => snapshot.opinion?.flagged.includes(id));
}

function collectReviewerFindings(context: FindingContext): Finding[] {
  const { reading, facts } = context;
  const isOwn = (author: Actor | null) =>
    isReviewerAccount(reading.reviewer, author, facts.snapshot);
  const threads = listThreads(isOwn, facts).map((thread) =>
    toThreadFinding(thread, reading, facts),
  );
  // An assessment clears with these, so they are decided first.
  const remarks = [...threads, ...collectBodyFindings(context)].map((finding) =>
    applyDecisions(finding, context),
  );
  const filtered = collectNoteFindings(NOTE_RULES.filteredFile, context);
  return [
    remarks,
    findChangesRequested(context) ?? [],
    collectMiscounts(reading, remarks),
    collectNoteFindings(NOTE_RULES.namedUnreadFile, context),
    collectNoteFindings(NOTE_RULES.unnamedUnreadFiles, context),
    collectNoteFindings(NOTE_RULES.failedCheck, context),
    collectAssessments(remarks, context),
    filtered,
    findConfigurationChange(filtered, context) ?? [],
    collectUnknownLayouts(context),
    collectNoteFindings(NOTE_RULES.unknownSection, context),
    findDeletedComment(context) ?? [],
    collectNoteFindings(NOTE_RULES.formatDrift, context),
    collectVetoes(context),
  ].flat();
}

const urgency = (finding: Finding): number =>
  finding.severity ? rankSeverity(finding.severity) : SEVERITIES.indexOf('medium');
const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Everything that any bot said, what holds first. The order depends on the findings alone. */
export function collectFindings(
  contexts: readonly FindingContext[],
  context: Pick<FindingContext, 'dismissals' | 'facts'>,
): Finding[] {
  return [
    ...contexts.flatMap(collectReviewerFindings),
    ...collectOtherBotFindings(
      contexts.map(({ reading }) => reading),
      context.facts,
    ),
  ]
    .map((finding) => applyDecisions(finding, context))
    .sort(
      (a, b) =>
        Number(isOpen(b)) - Number(isOpen(a)) ||
        FINDING_HOLDS.indexOf(a.hold) - FINDING_HOLDS.indexOf(b.hold) ||
        Number(b.count > 0) - Number(a.count > 0) ||
        urgency(b) - urgency(a) ||
        compare(a.path ?? '', b.path ?? '') ||
        (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0) ||
        compare(a.id, b.id),
    );
}
