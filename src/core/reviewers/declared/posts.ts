// Gives a declared reviewer's reviews, comments, check runs and statuses one shape, for its patterns.
import type { Section } from '../../markup/nodes.js';
import { parseBody } from '../../markup/parse.js';
import {
  everywhere,
  listLines,
  listLinks,
  listMarkers,
  listSections,
  outsideFolds,
} from '../../markup/walk.js';
import type { ReviewerPosts, Source } from '../reviewer.js';

export interface Post {
  source: Source;
  body: string;
  root: Section;
  /** The commit that it was posted on. A comment has none. */
  commit: string | null;
  isRunning?: boolean;
  /** Only for a check run or a status. The gate sees to damaged reviews and comments. */
  isDamaged?: boolean;
}

/** What the patterns are matched against. Fenced code is never part of it. */
export interface PostTexts {
  prose: string;
  /** For `clean`. Inside a fold, the clean words may be a finding's quotation. */
  proseOutsideFolds: string;
  /** For `commit`. A sha is usually written as code or as a link. */
  withCodeAndLinks: string;
}

/** The gate passes on only the check runs and statuses that the declaration names. */
export function listPosts({ head, reviews, comments, checks, statuses }: ReviewerPosts): Post[] {
  const posts: Post[] = [];
  for (const { source, body, root, commit } of reviews) {
    posts.push({ source, body, root, commit });
  }
  for (const { source, body, root } of comments) {
    posts.push({ source, body, root, commit: null });
  }
  for (const { source, title, summary, text, isCompleted } of checks) {
    const body = [title, summary, text].join('\n\n');
    posts.push(parseCheckOrStatus({ source, body, commit: head, isRunning: !isCompleted }));
  }
  for (const { source, description: body, state } of statuses) {
    posts.push(parseCheckOrStatus({ source, body, commit: head, isRunning: state === 'pending' }));
  }
  return posts;
}

function parseCheckOrStatus(post: Omit<Post, 'root' | 'isDamaged'>): Post {
  const { root, damage } = parseBody(post.body);
  return { ...post, root, isDamaged: damage !== null };
}

export function extractTexts(root: Section): PostTexts {
  const lines = listLines(root).filter((line) => line.role !== 'code');
  const markers = listMarkers(root, everywhere);
  const visibleTitles = listSections(root, outsideFolds).map((section) => section.title);
  const visibleLines = listLines(root, outsideFolds).concat(visibleTitles);

  const prose = lines.map((line) => line.prose);
  const visibleProse = visibleLines.map((line) => line.prose);
  const texts = lines.map((line) => line.text);
  return {
    prose: prose.concat(markers).join('\n'),
    proseOutsideFolds: visibleProse.concat(listMarkers(root, outsideFolds)).join('\n'),
    withCodeAndLinks: texts.concat(listLinks(lines), markers).join('\n'),
  };
}
