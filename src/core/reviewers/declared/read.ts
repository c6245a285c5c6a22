// Says what one post of a declared reviewer means, by the declaration's patterns.
import type { Section } from '../../markup/nodes.js';
import { listLines } from '../../markup/walk.js';
import type { Note, Statement } from '../reviewer.js';
import { parseSections, type Layout } from '../toolkit/layout.js';
import { parseHarmlessSection, parseUnknownSection } from '../toolkit/sections.js';
import { FINISHED, NO_VERDICT, refused, unreadable, WORKING } from '../toolkit/signals.js';
import { titleLooksLikeWork } from '../toolkit/work.js';
import type { Declaration } from './declaration.js';
import {
  findMatchedText,
  listCaptures,
  matchesPattern,
  MAX_MATCHES,
  type Patterns,
} from './patterns.js';
import { extractTexts, type Post, type PostTexts } from './posts.js';

export function readPost(post: Post, writes: Declaration['writes'], patterns: Patterns): Statement {
  const { source, body, root } = post;
  const texts = extractTexts(root);
  const commit = findNamedCommit(texts, patterns) ?? post.commit;

  if (post.isRunning || matchesPattern(patterns.working, texts.prose)) {
    return { source, commit, signal: WORKING };
  }
  const refusal = findMatchedText(patterns.refusing, texts.prose);
  if (refusal !== undefined) {
    const [opening] = listLines(root);
    return { source, commit, signal: refused(opening?.text ?? refusal) };
  }

  const resultSurface = writes === 'check-run' ? 'check' : writes;
  const isSelected = patterns.only === null || matchesPattern(patterns.only, texts.prose);
  if (source.surface !== resultSurface || body.trim() === '' || !isSelected) {
    return { source, commit, signal: NO_VERDICT };
  }

  const count = readCount(texts, patterns);
  if (count === undefined || post.isDamaged) {
    return { source, commit, signal: unreadable('layout', body) };
  }
  return { source, commit, signal: FINISHED, claim: { count }, notes: readNotes(root, patterns) };
}

/** A post that names two commits is bound only by where it was posted. */
function findNamedCommit(texts: PostTexts, patterns: Patterns): string | undefined {
  const shas = listCaptures(patterns.commit, texts.withCodeAndLinks);
  const [commit, another] = new Set(shas.map((sha) => sha.toLowerCase()));
  return another === undefined ? commit : undefined;
}

/** Undefined where the post states no result. A missing count is not zero. */
function readCount(texts: PostTexts, patterns: Patterns): number | undefined {
  const counts = listCaptures(patterns.count, texts.prose);
  if (counts.length === 0) {
    return matchesPattern(patterns.clean, texts.proseOutsideFolds) ? 0 : undefined;
  }
  // At the limit, a larger count may follow unseen.
  if (counts.length >= MAX_MATCHES || !counts.every((digits) => /^\d+$/.test(digits))) {
    return undefined;
  }
  return Math.max(...counts.map(Number));
}

/** A declaration knows no sections, so one holds if its title looks like work and is not the result. */
function readNotes(root: Section, { clean, count }: Patterns): Note[] {
  function parseUnknown(section: Section, layout: Layout): Note[] {
    const title = section.title.prose;
    const statesResult = matchesPattern(clean, title) || matchesPattern(count, title);
    if (!statesResult && titleLooksLikeWork(section)) {
      return parseUnknownSection(section);
    }
    return parseHarmlessSection(section, layout);
  }
  return parseSections(root, { rules: [], parseUnknown });
}
