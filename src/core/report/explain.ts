// A verdict with its reasons, for `interlock replay`.
import { indent, joinParagraphs, type Paint } from '../../lib/text/paint.js';
import { clip, plural, shortSha } from '../../lib/text/words.js';
import { SHARED } from '../config/schema.js';
import type { Settings } from '../config/settings.js';
import { isComplete, type MissingFacts } from '../gate/facts/facts.js';
import { isOpen, type Finding } from '../gate/findings/finding.js';
import type { Judgement } from '../gate/judge.js';
import type { Snapshot } from '../snapshot/schema.js';
import { weighEvidence, type WeighedEvidence } from './evidence.js';
import { findReviewerTitle } from './headline.js';
import { describeDisposition, formatPlace } from './phrases.js';
import { escapeTerminal, formatPullTitle, renderVerdict } from './terminal.js';

const formatTime = (time: number | string): string =>
  `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`;

function formatSettings(settings: Settings): string {
  const keys = Object.keys(SHARED) as (keyof typeof SHARED)[];
  return keys
    .filter((key) => String(settings[key]) !== String(SHARED[key].parse(undefined)))
    .map((key) => `${key}=${String(settings[key])}`)
    .join(' ');
}

function renderEvidence(said: WeighedEvidence, { statuses }: Judgement, paint: Paint): string[] {
  const { surface, commit, says, counted, why, url, at } = said;
  const what = `${surface === 'check' ? 'check run' : surface} by ${findReviewerTitle(said.reviewer, statuses)}`;
  return [
    `${counted ? paint('green', '+') : '-'} ${escapeTerminal(`${what}${commit ? ` on ${shortSha(commit)}` : ''}: ${says}`)}`,
    ...indent([
      escapeTerminal(`${counted ? 'Counts' : 'Does not count'}: ${why}.`),
      paint('dim', escapeTerminal(`${formatTime(at)} ${url}`)),
    ]),
  ];
}

function explainHold({ kind, hold, atHead, clearsWithFindings }: Finding): string {
  if (hold === 'OTHERBOT')
    return 'it comes from a bot that is neither a reviewer nor in ignore-bots';
  if (hold === 'UNREPLIED') return 'it was resolved with no recorded decision';
  if (kind === 'thread') return 'the thread is not resolved';
  if (clearsWithFindings) return 'the findings that came with it are not all cleared';
  return atHead
    ? 'no decider has dismissed it'
    : 'it stands from an earlier commit, and no decider has dismissed it';
}

function renderFinding(finding: Finding, paint: Paint): string[] {
  const parts = [
    finding.id,
    finding.severity,
    finding.kind,
    formatPlace(finding),
    clip(finding.title, 120),
  ];
  return [
    `${isOpen(finding) ? paint('red', '✗') : '-'} ${escapeTerminal(parts.filter(Boolean).join(' · '))}`,
    ...indent([
      isOpen(finding)
        ? `Holds as ${finding.hold}: ${explainHold(finding)}.`
        : escapeTerminal(describeDisposition(finding.disposition)),
    ]),
  ];
}

function renderMissing({
  permissions,
  histories,
  patches,
  checkRuns,
  renames,
}: MissingFacts): string[] {
  const lines = [
    ...[...new Set(permissions)].map((login) => `the permission of ${login}`),
    ...(histories.length ? [`the edit history of ${plural(new Set(histories).size, 'post')}`] : []),
    ...Object.keys(patches).map((sha) => `the patch at ${shortSha(sha)}`),
    ...[...new Set(checkRuns)].map((sha) => `the check runs of ${shortSha(sha)}`),
    ...(renames ? ['the old names of renamed files'] : []),
  ];
  return lines.map((line) => escapeTerminal(`- ${line}`));
}

/** All but the RESULT line. */
export function explainJudgement(
  judgement: Judgement,
  snapshot: Snapshot,
  settings: Settings,
  paint: Paint,
): string[] {
  const { findings, missing, head, verdict } = judgement;
  const section = (title: string, lines: string[]) =>
    lines.length ? [paint('bold', title), ...indent(lines)] : [];
  const evidence = weighEvidence(judgement, snapshot, settings).flatMap((said) =>
    renderEvidence(said, judgement, paint),
  );
  const exemption =
    verdict.word === 'CLEAN' && verdict.proofs[0].by === 'exemption'
      ? [`+ The setting ${verdict.proofs[0].setting} stands in for the review.`]
      : [];
  return [
    ...joinParagraphs(
      [
        formatPullTitle(snapshot),
        `Head ${shortSha(head)}, as of ${formatTime(snapshot.takenAt)}`,
        escapeTerminal(`Settings: ${formatSettings(settings)}`),
      ],
      section('Evidence', [
        ...(evidence.length
          ? evidence
          : ['No reviewer that the settings name has posted anything.']),
        ...exemption,
      ]),
      section(
        'Findings',
        findings.flatMap((finding) => renderFinding(finding, paint)),
      ),
      isComplete(missing)
        ? []
        : section(
            'Not in the snapshot, and so taken at its least favourable',
            renderMissing(missing),
          ),
    ),
    ...renderVerdict(judgement, snapshot, paint),
  ];
}
