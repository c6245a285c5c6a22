// What a reader made of a post, in the short form that expected.yml uses. Defaults are left out.
import { parseBody } from '../../../src/core/markup/parse.js';

/** `commitNames` gives the word for a sha, such as "head". */
export function describeStatement(statement, commitNames) {
  const { signal, commit, notes } = statement;
  return omitEmpty({
    signal: [signal.is, signal.reason ?? signal.format].filter(Boolean).join(' '),
    because: signal.detail ?? signal.why,
    commit: commitNames[commit] ?? commit ?? 'none',
    claim: statement.claim,
    notes: notes.filter(({ kind }) => kind !== 'harmless').map(describeNote),
    harmless: notes.filter(({ kind }) => kind === 'harmless').map(({ title }) => title),
    filesRead: statement.filesRead,
    settledThreads: statement.settledThreads,
  });
}

/** Reads `body` both as a thread's first comment and as one that may settle it. */
export function describeThread(reviewer, body) {
  const comment = parseBody(body);
  const { title, severity } = reviewer.readThread(comment);
  return omitEmpty({
    title,
    severity,
    settled: reviewer.settlesThread?.(comment, 'finding') || null,
  });
}

function describeNote(note) {
  return omitEmpty({
    [note.kind]: note.title,
    severity: note.severity,
    at: [note.path, note.lines?.join('-')].filter(Boolean).join(':'),
    count: note.count === 1 ? null : note.count,
    claimed: note.isClaimed,
    under: note.headings.join(' > '),
    quote: note.quote,
    keyed: describeKey(note),
  });
}

function describeKey({ key, quote }) {
  if (key === undefined) {
    return null;
  }
  return key === quote ? 'by quote' : 'otherwise';
}

function omitEmpty(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}

function isEmpty(value) {
  return value === undefined || value === null || value.length === 0;
}
