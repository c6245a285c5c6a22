// A verdict with its reasons, for `interlock replay`.
import { indent, joinParagraphs, type Paint } from '../../lib/text/paint.js';
import { clip, plural, shortSha } from '../../lib/text/words.js';
import { SHARED } from '../config/schema.js';
import type { Settings } from '../config/settings.js';
import { isComplete, type MissingFacts } from '../gate/facts/facts.js';
import { type Finding, isOpen } from '../gate/findings/finding.js';
import type { Judgement } from '../gate/outcome.js';
import type { Snapshot } from '../snapshot/schema.js';
import { type WeighedEvidence, weighEvidence } from './evidence.js';
import { describeDisposition, findReviewerTitle, formatPlace } from './phrases.js';
import { escapeTerminal, formatPullTitle, renderVerdict } from './terminal.js';

const formatTime = (time: number | string): string =>
  `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`;

function formatSettings(settings: Settings): string {
  const keys = Object.keys(SHARED) as (keyof typeof SHARED)[];
  const changed = keys
    .filter((key) => String(settings[key]) !== String(SHARED[key].parse(undefined)))
    .map((key) => `${key}=${String(settings[key])}`)
    .join(' ');
  return settings.ruleName === undefined
    ? `Settings: ${changed}`
    : `Settings under the rule "${settings.ruleName}": ${changed}`;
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

function explainHold({ kind, hold, atHead, clearsWithFindings, remedy }: Finding): string {
  if (remedy === 'dismiss') return 'whoever resolved it may not clear it';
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
        ? escapeTerminal(
            `Holds as ${finding.hold}${finding.ruleName ? ` under the rule "${finding.ruleName}"` : ''}: ${explainHold(finding)}.`,
          )
        : escapeTerminal(describeDisposition(finding.disposition)),
    ]),
  ];
}

function renderMissing(missing: MissingFacts): string[] {
  const posts = new Set([...missing.histories, ...missing.recentHistories]).size;
  const lines = [
    ...missing.permissions.map((login) => `the permission of ${login}`),
    ...missing.teams.map((team) => `the members of ${team}`),
    ...Object.keys(missing.patches).map((sha) => `the patch at ${shortSha(sha)}`),
    ...missing.checkRuns.map((sha) => `the check runs of ${shortSha(sha)}`),
    ...missing.checkDetails.map(({ name }) => `the output of the check ${name}`),
  ];
  if (posts > 0) lines.push(`the edit history of ${plural(posts, 'post')}`);
  if (missing.renames) lines.push('the old names of renamed files');
  if (missing.proposedSettings) lines.push('the settings file as this pull request leaves it');
  return [...new Set(lines)].map((line) => escapeTerminal(`- ${line}`));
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
        ...judgement.policies.map((policy) => escapeTerminal(formatSettings(policy))),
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
