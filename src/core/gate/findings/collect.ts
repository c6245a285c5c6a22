// Everything that any bot said about a pull request.
import { rankSeverity } from '../../reviewers/severity.js';
import { formatLogin } from '../../snapshot/actors.js';
import type { Actor } from '../../snapshot/schema.js';
import { isReviewerAccount } from '../reading/posts.js';
import { collectAssessments, findChangesRequested } from './assessments.js';
import { collectConfigurationChanges } from './configuration.js';
import { decideFinding, decideRemarks, type DecisionContext } from './decide.js';
import { type Finding, FINDING_HOLDS, type FindingContext, isOpen } from './finding.js';
import { joinRemarks } from './join.js';
import { collectMiscounts } from './miscounts.js';
import { collectBodyFindings, collectNoteFindings } from './notes.js';
import { collectOtherBotRemarks, collectOtherBotRest, listOtherBots } from './other-bots.js';
import { findRemedy } from './remedy.js';
import { NOTE_RULES } from './rules.js';
import { findBrokenSettings } from './settings-change.js';
import { listThreads, toThreadFinding } from './threads.js';
import { collectUnreadCommits } from './unread-commits.js';
import {
  collectPassedSections,
  collectUnknownLayouts,
  findDeletedComment,
  findUnshownPosts,
} from './unreadable.js';

function collectRemarks(context: FindingContext): Finding[] {
  const { reading, facts } = context;
  const isOwn = (author: Actor | null) =>
    isReviewerAccount(reading.reviewer, author, facts.snapshot);
  return joinRemarks(
    listThreads(isOwn, facts).map((thread) => toThreadFinding(thread, reading, facts)),
    collectBodyFindings(NOTE_RULES.bodyFinding, context),
  );
}

function collectVetoes(context: FindingContext): Finding[] {
  const { snapshot, settings } = context.facts;
  if (settings.classifier !== 'veto') return [];
  return collectPassedSections(context).filter(({ id }) => snapshot.opinion?.flagged.includes(id));
}

/** `remarks` are the reviewer's own, with their final dispositions. */
function collectRest(remarks: readonly Finding[], context: FindingContext): Finding[] {
  const filtered = collectNoteFindings(NOTE_RULES.filteredFile, context);
  return [
    findChangesRequested(context) ?? [],
    collectMiscounts(remarks, context),
    collectUnreadCommits(context),
    collectNoteFindings(NOTE_RULES.namedUnreadFile, context),
    collectNoteFindings(NOTE_RULES.unnamedUnreadFiles, context),
    collectNoteFindings(NOTE_RULES.failedCheck, context),
    collectAssessments(remarks, context),
    filtered,
    collectConfigurationChanges(filtered, context),
    collectUnknownLayouts(context),
    collectNoteFindings(NOTE_RULES.unknownSection, context),
    findDeletedComment(context) ?? [],
    collectNoteFindings(NOTE_RULES.formatDrift, context),
    collectVetoes(context),
  ].flat();
}

const rankUrgency = ({ severity }: Finding): number => rankSeverity(severity ?? 'medium');
const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** What holds comes first. The order depends on the findings alone. */
export function compareFindings(a: Finding, b: Finding): number {
  return (
    Number(isOpen(b)) - Number(isOpen(a)) ||
    FINDING_HOLDS.indexOf(a.hold) - FINDING_HOLDS.indexOf(b.hold) ||
    Number(b.count > 0) - Number(a.count > 0) ||
    rankUrgency(b) - rankUrgency(a) ||
    compareText(a.path ?? '', b.path ?? '') ||
    (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0) ||
    compareText(a.id, b.id)
  );
}

export function collectFindings(
  reviewers: readonly FindingContext[],
  context: DecisionContext,
): Finding[] {
  const { facts } = context;
  const readings = reviewers.map(({ reading }) => reading);
  const bots = listOtherBots(readings, context);

  // Threads and body findings are decided first, since an assessment or a review can clear with them.
  const remarks = decideRemarks(
    [
      ...reviewers.flatMap(collectRemarks),
      ...bots.flatMap((bot) => collectOtherBotRemarks(bot, facts)),
    ],
    bots.filter(({ isIgnored }) => isIgnored).map(({ actor }) => formatLogin(actor)),
    context,
  );
  const listRemarks = (reviewer: string) =>
    remarks.filter((finding) => finding.reviewer === reviewer);
  const rest = [
    ...reviewers.flatMap((own) => collectRest(listRemarks(own.reading.reviewer.name), own)),
    ...bots.flatMap((bot) => collectOtherBotRest(bot, listRemarks(formatLogin(bot.actor)), facts)),
    findBrokenSettings(facts) ?? [],
    findUnshownPosts(facts) ?? [],
  ].flat();

  const findings = [...remarks, ...rest.map((finding) => decideFinding(finding, context))];
  return findings
    .map((finding) =>
      isOpen(finding) ? { ...finding, remedy: findRemedy(finding, facts) } : finding,
    )
    .sort(compareFindings);
}
