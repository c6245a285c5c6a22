// The notices that CodeRabbit stacks above its summary, which outlive the text below them.
import { matchText } from '../../../markup/match.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  everywhere,
  joinLines,
  listLines,
  listMarkers,
  listSections,
  outsideFolds,
  topLevel,
} from '../../../markup/walk.js';
import type { ParsedPost, RefusalReason, Signal, Statement } from '../../reviewer.js';
import { findRefusalReason, refusedBecause, WORKING } from '../../toolkit/signals.js';
import {
  DRAFT_SKIP,
  GAVE_UP_EARLIER_COMMIT,
  markIfFiltered,
  mentionsDraft,
  mentionsNewHead,
} from './refusals.js';
import { findRangeEnd } from './review-info.js';

export const BANNER = /^(?:review in progress|rate limited|review paused|skip review|failure)$/;
const OPENING_MARKER = /^This is an auto-generated comment: (.{1,80}) by coderabbit\.ai$/;
const HEAD_CHANGED = /head commit changed during the review from ([0-9a-f]{7,64})/;
const NOT_REVIEWED = /^Latest commit, not reviewed\W+([0-9a-f]{7,64})/;

const REASON_BY_BANNER: Record<string, RefusalReason> = {
  'rate limited': 'quota',
  'review paused': 'paused',
  'skip review': 'skipped',
};

export function readBanners({ source, root }: ParsedPost): Statement[] {
  return listBanners(root).map(({ name, content }) => {
    // An alert's tag and a box to tick both open with a bracket.
    const lines = listLines(content, outsideFolds).filter(
      (line) => line.role !== 'code' && !line.text.startsWith('['),
    );
    const commit = findBannerCommit(content, lines);
    const signal = chooseSignal(name, lines, commit);
    const refusesEarlierCommit = signal === GAVE_UP_EARLIER_COMMIT;
    return { source, commit, signal, ...(refusesEarlierCommit && { refusesEarlierCommit }) };
  });
}

function listBanners(root: Section): { name: string; content: Section }[] {
  const banners = [];
  for (const section of listSections(root, ({ name }) => BANNER.test(name))) {
    if (section.form === 'region' && BANNER.test(section.name)) {
      banners.push({ name: section.name, content: section });
    }
  }
  // A banner that is never closed leaves its marker behind, and may be anywhere in the comment.
  for (const marker of new Set(listMarkers(root, topLevel))) {
    const name = OPENING_MARKER.exec(marker)?.[1];
    if (name !== undefined && BANNER.test(name)) {
      banners.push({ name, content: root });
    }
  }
  return banners;
}

function findBannerCommit(content: Section, lines: readonly Line[]): string | null {
  const named = matchText(lines, HEAD_CHANGED) ?? matchText(lines, NOT_REVIEWED);
  return named?.[1] ?? findRangeEnd(listSections(content, everywhere)) ?? null;
}

function chooseSignal(name: string, lines: readonly Line[], commit: string | null): Signal {
  if (name === 'review in progress') {
    return WORKING;
  }
  const titleAndCause = lines.slice(0, 2).map((line) => line.text);
  const text = titleAndCause.join(': ') || name;
  if (name === 'skip review' && mentionsDraft(text)) {
    return DRAFT_SKIP;
  }
  if (name === 'failure' && commit === null && mentionsNewHead(text)) {
    return GAVE_UP_EARLIER_COMMIT;
  }
  // Size has no banner of its own.
  if (findRefusalReason(text) === 'too-large') {
    return refusedBecause('too-large', text);
  }
  return markIfFiltered(refusedBecause(REASON_BY_BANNER[name] ?? 'failed', text, joinLines(lines)));
}
