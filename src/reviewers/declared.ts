// Turns a declaration from the settings file into a reader. RE2 runs in linear time, so no pattern can hang a run.
import { RE2JS } from 're2js';
import type { Declaration } from '../config/declaration.js';
import { SettingsError } from '../config/error.js';
import { severityNamed } from '../gate/severity.js';
import type { Section } from '../markup/nodes.js';
import { parse } from '../markup/parse.js';
import { everywhere, linesIn, markersIn } from '../markup/walk.js';
import { messageOf } from '../text/words.js';
import type { Output, Reviewer, Signal, Source, Statement } from './reviewer.js';
import { readPlainThread } from './toolkit/notes.js';
import {
  accountFor,
  harmless,
  titleLooksLikeWork,
  unknownSection,
  type Layout,
} from './toolkit/sections.js';
import { FINISHED, NO_VERDICT, refused, unreadable, WORKING } from './toolkit/signals.js';

// Texts that say nothing. A pattern for "finished" that matches one would pass on silence.
const SILENCES = [
  '',
  ' ',
  '\n',
  'x',
  '0',
  'qzj vkw 0',
  'The quick brown fox jumps over 13 lazy dogs.',
];

type PatternKey = 'only' | 'commit' | 'clean' | 'count' | 'working' | 'refusing';

/** Gives the first group of each match, or else its text. */
type Pattern = (text: string) => string[];

function compile(name: string, declaration: Declaration, key: PatternKey): Pattern {
  const source = declaration[key];
  if (source === undefined) return () => [];
  const fault = (message: string) =>
    new SettingsError(`\`declared-reviewers.${name}.${key}\`: ${message}`);
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE);
  } catch (error) {
    throw fault(
      `${messageOf(error)}. Patterns are RE2, which has no look-around or back-references.`,
    );
  }
  const captures = key === 'count' || key === 'commit';
  if (captures && expression.groupCount() !== 1)
    throw fault('It needs exactly one capturing group.');
  if (
    (key === 'clean' || key === 'count') &&
    SILENCES.some((silence) => expression.matcher(silence).find())
  ) {
    throw fault(
      'It matches text that says nothing, so it could pass on silence. Match the words that the reviewer writes.',
    );
  }
  return (text) => {
    const matcher = expression.matcher(text);
    const found: string[] = [];
    while (found.length < 20 && matcher.find()) found.push(matcher.group(captures ? 1 : 0) ?? '');
    return found;
  };
}

interface Post {
  source: Source;
  body: string;
  root: Section;
  commit: string | null;
  isRunning?: boolean;
}

function postsIn(output: Output, writes: Declaration['writes']): Post[] {
  const onHead = (source: Source, body: string, isRunning: boolean) => ({
    source,
    body,
    root: parse(body).root,
    commit: output.head,
    isRunning,
  });
  return [
    ...output.reviews,
    ...output.comments.map((comment) => ({ ...comment, commit: null })),
    ...output.checks.map((check) =>
      onHead(
        check.source,
        [check.title, check.summary, check.text].join('\n\n'),
        !check.isCompleted,
      ),
    ),
    ...output.statuses.map((status) =>
      onHead(status.source, status.description, status.state === 'pending'),
    ),
  ].filter(
    ({ source }) =>
      source.surface === 'comment' ||
      source.surface === 'review' ||
      writes.startsWith(source.surface),
  );
}

export function declaredReviewer(name: string, declaration: Declaration): Reviewer {
  const pattern = (key: PatternKey) => compile(name, declaration, key);
  const [only, commitIn, clean, count, working, refusing] = [
    pattern('only'),
    pattern('commit'),
    pattern('clean'),
    pattern('count'),
    pattern('working'),
    pattern('refusing'),
  ] as const;
  const { writes, request } = declaration;
  const layout: Layout = {
    rules: [],
    unknown: (section, outer) => {
      const isResult = [clean, count].some((result) => result(section.title.prose).length);
      return (!isResult && titleLooksLikeWork(section) ? unknownSection : harmless)(section, outer);
    },
  };

  function readPost({ source, body, root, commit: postedOn, isRunning }: Post): Statement {
    const markers = markersIn(root, everywhere);
    const lines = linesIn(root).filter((line) => line.role !== 'code');
    const prose = [...lines.map((line) => line.prose), ...markers].join('\n');
    // A sha is usually written as code or as a link.
    const withCode = [
      ...lines.flatMap((line) => [line.text, ...line.spans.flatMap((span) => span.href ?? [])]),
      ...markers,
    ].join('\n');
    const named = new Set(commitIn(withCode).map((sha) => sha.toLowerCase()));
    const commit = named.size === 1 ? ([...named][0] ?? null) : postedOn;
    const said = (signal: Signal): Statement => ({ source, commit, signal });

    if (isRunning || working(prose).length) return said(WORKING);
    const [refusal] = refusing(prose);
    if (refusal !== undefined) return said(refused(lines[0]?.text ?? refusal));
    const isElsewhere = !writes.startsWith(source.surface);
    if (isElsewhere || !body.trim() || (declaration.only !== undefined && !only(prose).length))
      return said(NO_VERDICT);
    const counts = count(prose).map((digits) => (/^\d+$/.test(digits) ? Number(digits) : NaN));
    if (counts.some(Number.isNaN) || (!counts.length && !clean(prose).length))
      return said(unreadable('layout', body));
    return {
      ...said(FINISHED),
      claim: { count: Math.max(0, ...counts) },
      notes: accountFor(root, layout),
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
    read: (output) => postsIn(output, writes).map(readPost),
    readThread: (first) => {
      const { title, severity } = readPlainThread(first);
      return { title, severity: severity ?? severityNamed(/^\[?(\w+)[:\]]/.exec(title)?.[1]) };
    },
  };
}
