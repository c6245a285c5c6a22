// Turns a declaration from the settings file into a reader.
import type { Section } from '../../markup/nodes.js';
import { parseBody } from '../../markup/parse.js';
import {
  everywhere,
  listLines,
  listLinks,
  listMarkers,
  listSections,
  unfolded,
} from '../../markup/walk.js';
import type { Reviewer, ReviewerPosts, Signal, Source, Statement } from '../reviewer.js';
import { parseSeverity } from '../severity.js';
import { readPlainThread } from '../toolkit/notes.js';
import { harmless, parseSections, unknownSection, type Layout } from '../toolkit/sections.js';
import { FINISHED, NO_VERDICT, refused, unreadable, WORKING } from '../toolkit/signals.js';
import { titleLooksLikeWork } from '../toolkit/work.js';
import type { Declaration } from './declaration.js';
import { compile, MAX_MATCHES } from './patterns.js';

interface Post {
  source: Source;
  body: string;
  root: Section;
  commit: string | null;
  isRunning?: boolean;
  /** The gate sees to this for reviews and comments. */
  isDamaged?: boolean;
}

/** The gate passes on only the checks and statuses that the declaration names. */
function postsIn({ head, reviews, comments, checks, statuses }: ReviewerPosts): Post[] {
  const onHead = (source: Source, body: string, isRunning: boolean): Post => {
    const { root, damage } = parseBody(body);
    return { source, body, root, commit: head, isRunning, isDamaged: damage !== null };
  };
  return [
    ...reviews,
    ...comments.map((comment) => ({ ...comment, commit: null })),
    ...checks.map(({ source, title, summary, text, isCompleted }) =>
      onHead(source, [title, summary, text].join('\n\n'), !isCompleted),
    ),
    ...statuses.map(({ source, description, state }) =>
      onHead(source, description, state === 'pending'),
    ),
  ];
}

/** What the patterns are matched against. Fenced code is never part of it. */
function textsOf(root: Section): Record<'prose' | 'unfolded' | 'withCode', string> {
  const markers = listMarkers(root, everywhere);
  const lines = listLines(root).filter((line) => line.role !== 'code');
  const shown = [
    ...listLines(root, unfolded),
    ...listSections(root, unfolded).map(({ title }) => title),
  ];
  return {
    prose: [...lines.map((line) => line.prose), ...markers].join('\n'),
    // Inside a fold, the clean words may be a finding's quotation.
    unfolded: [...shown.map((line) => line.prose), ...listMarkers(root, unfolded)].join('\n'),
    // A sha is usually written as code or as a link.
    withCode: [...lines.map((line) => line.text), ...listLinks(lines), ...markers].join('\n'),
  };
}

export function declaredReviewer(name: string, declaration: Declaration): Reviewer {
  const only = compile(declaration, 'only');
  const commitIn = compile(declaration, 'commit');
  const clean = compile(declaration, 'clean');
  const count = compile(declaration, 'count');
  const working = compile(declaration, 'working');
  const refusing = compile(declaration, 'refusing');
  const { writes, request } = declaration;
  const layout: Layout = {
    rules: [],
    unknown: (section, outer) => {
      const isResult = [clean, count].some((result) => result(section.title.prose).length);
      return (!isResult && titleLooksLikeWork(section) ? unknownSection : harmless)(section, outer);
    },
  };

  function readPost({ source, body, root, ...post }: Post): Statement {
    const texts = textsOf(root);
    const { prose } = texts;
    const [named, other] = new Set(commitIn(texts.withCode).map((sha) => sha.toLowerCase()));
    // A post that names two commits is bound only by where it was posted.
    const commit = (other === undefined ? named : undefined) ?? post.commit;
    const said = (signal: Signal): Statement => ({ source, commit, signal });

    if (post.isRunning || working(prose).length) return said(WORKING);
    const [refusal] = refusing(prose);
    if (refusal !== undefined) return said(refused(listLines(root)[0]?.text ?? refusal));
    const isElsewhere = !writes.startsWith(source.surface);
    if (isElsewhere || !body.trim() || (declaration.only !== undefined && !only(prose).length))
      return said(NO_VERDICT);
    const counts = count(prose);
    const isStated = counts.length
      ? counts.length < MAX_MATCHES && counts.every((digits) => /^\d+$/.test(digits))
      : clean(texts.unfolded).length > 0;
    if (!isStated || post.isDamaged) return said(unreadable('layout', body));
    return {
      ...said(FINISHED),
      claim: { count: Math.max(0, ...counts.map(Number)) },
      notes: parseSections(root, layout),
    };
  }

  const { 'account-id': accountId, 'app-id': appId, name: checkName = '' } = declaration;
  return {
    name,
    title: name,
    account: accountId === undefined ? null : { id: accountId, login: null },
    ...(writes === 'check-run' &&
      appId !== undefined && { check: { appId, appSlug: null, name: checkName } }),
    ...(writes === 'status' && { statusContext: checkName }),
    ...(request !== undefined && {
      request: {
        by: 'comment',
        command: request,
        recognise: new RegExp(`(?:^|\\s)${request.replace(/\W/g, '\\$&')}(?!\\w)`, 'i'),
      },
    }),
    read: (output) => postsIn(output).map(readPost),
    readThread: (first) => {
      const { title, severity } = readPlainThread(first);
      return { title, severity: severity ?? parseSeverity(/^\[?(\w+)[:\]]/.exec(title)?.[1]) };
    },
  };
}
