// What a reader made of a post, in the short form that expected.yml uses. Defaults are left out.
import { parseBody } from '../../src/core/markup/parse.js';

const isEmpty = (value) => value === undefined || value === null || value.length === 0;
const present = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));

function describeNote({ kind, title, severity, path, lines, quote, count, key, ...note }) {
  return present({
    [kind]: title,
    severity,
    at: [path, lines?.join('-')].filter(Boolean).join(':'),
    count: count === 1 ? null : count,
    claimed: note.isClaimed,
    under: note.headings.join(' > '),
    quote,
    keyed: key === undefined ? null : key === quote ? 'by quote' : 'otherwise',
  });
}

function describeStatement({ signal, commit, claim, notes, ...said }, { head, earlier }) {
  const named = { [head]: 'head', [earlier]: 'earlier' }[commit] ?? commit ?? 'none';
  const [harmless, others] = [true, false].map((wanted) =>
    notes.filter(({ kind }) => (kind === 'harmless') === wanted),
  );
  return present({
    signal: [signal.is, signal.reason ?? signal.format].filter(Boolean).join(' '),
    because: signal.detail ?? signal.why,
    commit: named,
    claim,
    notes: others.map(describeNote),
    harmless: harmless.map(({ title }) => title),
    filesRead: said.filesRead,
    settledThreads: said.settledThreads,
  });
}

/** What the reader says of the post that `scene` made last. */
export async function readingOf(scene, posted = scene.posted) {
  const [reading] = (await scene.judge()).readings;
  const statements = reading.statements
    .filter(({ source }) => source.id === String(posted.id))
    .map((said) => describeStatement(said, scene));
  return JSON.parse(scene.unaddressed(JSON.stringify(statements)));
}

export function threadReading(reviewer, text) {
  const { title, severity } = reviewer.readThread(parseBody(text));
  return present({ title, severity, settled: reviewer.settles?.(parseBody(text)) || null });
}
