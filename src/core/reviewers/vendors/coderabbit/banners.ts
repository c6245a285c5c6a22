// The notices that CodeRabbit stacks above its summary, which outlive the text below them.
import type { Section } from '../../../markup/nodes.js';
import {
  everywhere,
  firstMatch,
  listLines,
  listMarkers,
  listSections,
  nowhere,
  unfolded,
} from '../../../markup/walk.js';
import type { ParsedPost, RefusalReason, Statement } from '../../reviewer.js';
import { nothing, reasonIn, refused, WORKING } from '../../toolkit/signals.js';
import { rangeEndIn } from './layout.js';

export const BANNER = /^(?:review in progress|rate limited|review paused|skip review|failure)$/;
const REASONS: Record<string, RefusalReason> = {
  'rate limited': 'quota',
  'review paused': 'paused',
  'skip review': 'skipped',
};

export const DRAFT_SKIP = nothing(
  'it skipped a draft, and that lapses once the pull request is ready',
);
export const isDraftSkip = (text: string): boolean =>
  /\bdraft (?:PR|detected|pull request)/i.test(text);

function readBanner(banner: Section): Pick<Statement, 'commit' | 'signal'> {
  const lines = listLines(banner, unfolded).filter(
    (line) => line.role !== 'code' && !line.text.startsWith('['),
  );
  const texts = lines.map((line) => line.text);
  const commit =
    firstMatch(texts, /head commit changed during the review from ([0-9a-f]{7,64})/)?.[1] ??
    firstMatch(texts, /^Latest commit, not reviewed\W+([0-9a-f]{7,64})/)?.[1] ??
    rangeEndIn(listSections(banner, everywhere)) ??
    null;
  if (banner.name === 'review in progress') return { commit, signal: WORKING };
  const detail = texts.slice(0, 2).join(': ') || banner.name;
  if (banner.name === 'skip review' && isDraftSkip(detail)) return { commit, signal: DRAFT_SKIP };
  const reason =
    reasonIn(detail) === 'too-large' ? 'too-large' : (REASONS[banner.name] ?? 'failed');
  return { commit, signal: refused(detail, reason) };
}

export function readBanners({ source, root }: ParsedPost): Statement[] {
  const unclosed = listMarkers(root, nowhere).map((marker) => ({
    ...root,
    name: /^This is an auto-generated comment: (.+) by coderabbit\.ai$/.exec(marker)?.[1] ?? '',
  }));
  const closed = listSections(root, (section) => BANNER.test(section.name)).filter(
    (section) => section.form === 'region',
  );
  return [...closed, ...unclosed]
    .filter(({ name }) => BANNER.test(name))
    .map((banner) => ({ source, ...readBanner(banner) }));
}
