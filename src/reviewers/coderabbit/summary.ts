import { z } from 'zod';
import { severityNamed } from '../../gate/severity.js';
import { withoutIcon } from '../../markup/heading.js';
import type { Line, Section } from '../../markup/nodes.js';
import {
  everywhere,
  firstMatch,
  linesIn,
  markersIn,
  sectionsIn,
  textIn,
  unfolded,
} from '../../markup/walk.js';
import { jsonIn } from '../../text/json.js';
import type { Note, Signal, Statement, Written } from '../reviewer.js';
import { findingIn, note, threadLinkedIn } from '../toolkit/notes.js';
import {
  accountFor,
  harmless,
  looksLikeWork,
  opaque,
  titleLooksLikeWork,
  unknownInSummary,
  unknownSection,
  unknownText,
  type Layout,
  type Reading,
} from '../toolkit/sections.js';
import { FINISHED, nothing, refused } from '../toolkit/signals.js';
import { BANNER } from './banners.js';
import { RULES, scopeOf } from './layout.js';

const CLEAN_SENTENCE = 'No actionable comments were generated in the recent review.';
const OVERVIEW = /^overview_findings$/;
const RISK = /^(?:merge risk\b|final_review_risk$)/;
const DECORATION =
  /^(?:tips|finishing_touch_checkbox|autopilot|internal state|announcements|review_stack_entry|change_assessment|verify_invitation|pr_review_plan_action|configuration_strict_warnings|other_code_reviewer_warning|release notes|poem_footer)$/;

const Coverage = z.object({ coveredCommitId: z.string(), kind: z.string() });

/** The walkthrough describes the change, so only a fold that announces work can count there. */
const walkthrough: Reading = (section) =>
  sectionsIn(section, everywhere)
    .filter((inner) => inner.form === 'details' && titleLooksLikeWork(inner))
    .flatMap(unknownSection);

const overviewItems = (section: Section): Line[] =>
  linesIn(section, unfolded).filter((line) => line.role !== 'heading' && line.text);

const overview: Reading = (section, layout) => [
  ...overviewItems(section)
    .filter((line) => !threadLinkedIn([line]) && line.spans.some((span) => span.image || span.href))
    .map((line) => findingIn([line], { isClaimed: true })),
  ...accountFor(section, { ...layout, rules: [[/^findings$/, harmless], ...layout.rules] }),
];

const LAYOUT: Layout = {
  rules: [
    [/^(?:walkthrough|summary)$/, walkthrough],
    [OVERVIEW, overview],
    [RISK, harmless],
    [BANNER, opaque],
    [DECORATION, opaque],
    ...RULES,
  ],
  unknown: unknownInSummary,
};

/** Where CodeRabbit speaks for itself, as opposed to describing the change. */
const isOwnVoice = (section: Section): boolean =>
  RISK.test(section.name) ||
  (section.form === 'region' &&
    /^(?:recent_review|recent_review_status|review_details)$/.test(section.name));

const isUnclassified = (section: Section): boolean =>
  section.form === 'region' && !LAYOUT.rules.some(([pattern]) => pattern.test(section.name));

function riskIn(root: Section): { notes: Note[]; upTo: string | undefined } {
  const labels = [
    ...linesIn(root, isOwnVoice).map((line) => line.text),
    ...markersIn(root, isOwnVoice).map((marker) =>
      marker.replace(/^final_review_risk_label\s+|[*_`]/g, ''),
    ),
  ];
  const label = firstMatch(
    labels.map(withoutIcon),
    /^Merge Risk:?([^·]*)(?:· up to ([0-9a-f]+))?/i,
  );
  const level = withoutIcon(label?.[1] ?? '').trim();
  if (!label || level.toLowerCase() === 'minimal') return { notes: [], upTo: undefined };
  const quote = textIn(
    sectionsIn(root)
      .filter((section) => RISK.test(section.name))
      .flatMap((section) => linesIn(section)),
  );
  return {
    notes: [note('risk', `Merge Risk: ${level}`, { severity: severityNamed(level), quote })],
    upTo: label[2],
  };
}

export const isSummary = ({ root }: Written): boolean =>
  markersIn(root, isOwnVoice).includes(
    'This is an auto-generated comment: summarize by coderabbit.ai',
  );

interface Beside {
  /** When its check run or status said that the review of the head had finished. */
  finishedAt: number | undefined;
  head: string;
  hasBanner: boolean;
}

export function readSummary(summary: Written, beside: Beside): Statement[] {
  const { head, hasBanner } = beside;
  const { source, root } = summary;
  const coverage = jsonIn(
    firstMatch(markersIn(root, isOwnVoice), /^final_review_risk_coverage:(.*)$/s)?.[1],
    Coverage,
  );
  const { rangeEnd, filesRead } = scopeOf(sectionsIn(root, isOwnVoice));
  const covered = coverage?.kind === 'reviewed' ? coverage.coveredCommitId : undefined;
  const named = [covered, rangeEnd].filter((sha) => sha !== undefined);
  const commit = named.find((sha) => head.startsWith(sha)) ?? named[0] ?? null;
  const finishedAt = commit !== null && head.startsWith(commit) ? beside.finishedAt : undefined;
  // The sentence speaks of the recent review's range, and outlives it.
  const isClean =
    linesIn(root, (section) => isOwnVoice(section) && !RISK.test(section.name)).some(
      (line) => !line.quoted && line.prose.startsWith(CLEAN_SENTENCE),
    ) &&
    (rangeEnd === undefined || rangeEnd === commit);

  const threads = sectionsIn(root)
    .filter((section) => OVERVIEW.test(section.name))
    .flatMap(overviewItems)
    .flatMap((line) => threadLinkedIn([line]) ?? []);
  const notes = [
    ...accountFor(root, LAYOUT),
    ...unknownText(
      linesIn(root, isUnclassified).filter(
        (line) => looksLikeWork(line) && !/^Merge Risk/.test(line.text),
      ),
    ),
  ];
  const isFreePlan = sectionsIn(root, everywhere).some(
    (section) => section.name === 'summarized by coderabbit free',
  );

  let signal: Signal = nothing(
    'a summary without the clean sentence needs a review or the finished check run beside it',
  );
  if (commit !== null && (isClean || finishedAt !== undefined)) signal = FINISHED;
  else if (isFreePlan && !hasBanner)
    signal = refused('The free plan writes a summary and does not review.', 'skipped');
  // Adding a banner rewrites the comment, and must not make an old completion look new.
  const cleanAt = hasBanner ? summary.createdAt : source.at;
  const at = signal === FINISHED ? Math.max(isClean ? cleanAt : 0, finishedAt ?? 0) : source.at;

  const risk = riskIn(root);
  const riskCommit =
    coverage?.coveredCommitId ?? (risk.upTo && head.startsWith(risk.upTo) ? head : commit);
  return [
    {
      source,
      commit,
      signal,
      at,
      notes,
      filesRead,
      claim: { count: threads.length, carried: threads.length, threads },
    },
    ...risk.notes.map((found) => ({
      source,
      commit: riskCommit,
      signal: nothing('it assesses the risk'),
      notes: [found],
    })),
  ];
}
