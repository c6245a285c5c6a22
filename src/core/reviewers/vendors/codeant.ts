// CodeAnt. Besides its threads, it lists findings in a comment headed "Nitpicks".
import { joinSpans } from '../../markup/line.js';
import { matchProse } from '../../markup/match.js';
import type { Document, Line, Section } from '../../markup/nodes.js';
import {
  joinLines,
  listFolds,
  listLines,
  listSections,
  splitIntoRuns,
  topLevel,
} from '../../markup/walk.js';
import type { Note, OtherBotReader, ParsedPost, Statement } from '../reviewer.js';
import { parseSeverity } from '../severity.js';
import { type FindingLabel, takeFirstSentence } from '../toolkit/labels.js';
import { createNote, listVisibleText, noteUnknownText, readPlainThread } from '../toolkit/notes.js';
import { NO_VERDICT } from '../toolkit/signals.js';

const BOILERPLATE =
  /^\W{0,4}(?:No (?:security|major) issues (?:identified|detected)|Recommended areas for review)$/;
const SEVERITY = /^Severity Level: (\w+)/;

export const codeant: OtherBotReader = {
  name: 'codeant',
  title: 'CodeAnt',
  account: { id: 151821869, login: 'codeant-ai' },
  whyNotRequired:
    'it gives no verdict for each push, since it says that it has finished without naming a commit or a count',
  read: ({ comments }) => comments.map(readComment),
  readThread,
};

function readComment({ source, root }: ParsedPost): Statement {
  const [heading] = listSections(root, topLevel);
  if (!heading || !/^nitpicks\b/.test(heading.name)) {
    return { source, commit: null, signal: NO_VERDICT };
  }
  return { source, commit: null, signal: NO_VERDICT, notes: readNitpicks(root, heading) };
}

/** A table with a row on security, and a row with a list in which each item links its title to the diff. */
function readNitpicks(root: Section, heading: Section): Note[] {
  const lines = listLines(root).filter((line) => line !== heading.title);
  const items = lines.filter((line) => line.role === 'item');
  const runs = splitIntoRuns(items, (line) => readLinkedTitle(line) !== '');
  const findings = runs.map((run) =>
    createNote('finding', readLinkedTitle(run[0]), { severity: 'nit', quote: joinLines(run) }),
  );
  const listed = new Set(runs.flat());
  const rest = lines.filter((line) => !listed.has(line) && !BOILERPLATE.test(line.prose));
  return findings.concat(noteUnknownText(rest));
}

function readLinkedTitle(line: Line): string {
  return joinSpans(line.spans.filter(({ bold, href }) => bold && href !== null));
}

function readThread(firstComment: Document): FindingLabel {
  const text = listVisibleText(firstComment)[0]?.text;
  const titles = listFolds(firstComment.root).map((fold) => fold.title);
  return {
    title:
      text === undefined
        ? readPlainThread(firstComment).title
        : takeFirstSentence(text.replace(/^Suggestion: /, '')),
    severity: parseSeverity(matchProse(titles, SEVERITY)?.[1]),
  };
}
