// Whatever a model writes stays text, and reads back as the finding that it was.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { Finding } from '../../src/core/findings-file/finding.js';
import { parseBody } from '../../src/core/markup/parse.js';
import { readPublishedReview } from '../../src/core/reviewers/vendors/interlock/published.js';
import { createInterlockReviewer } from '../../src/core/reviewers/vendors/interlock/index.js';
import { draftReview } from '../../src/tools/publish/draft.js';
import { toRemark } from '../../src/tools/publish/remarks.js';

const IDENTITY = { head: 'a'.repeat(40), digest: '0'.repeat(16) };
const reader = createInterlockReviewer('github-actions[bot]');

const makeRemark = (fields) => toRemark(Finding.parse(fields), '/checkout', (text) => text);

/** A review with the finding once as a thread and twice in the list. */
function draft(fields) {
  const remarks = [makeRemark(fields), makeRemark(fields), makeRemark(fields)];
  const anchors = new Map([[remarks[0], { path: 'a.js', line: 1 }]]);
  const { body, comments } = draftReview(IDENTITY, remarks, anchors);
  const statement = readPublishedReview({ commit: IDENTITY.head, body });
  return { body, comment: comments[0].body, statement };
}

const PIECES = [
  ...[
    '\n',
    '\r\n',
    '\r',
    ' ',
    '    ',
    '`',
    '``',
    '```',
    '~~~',
    '- ',
    '> ',
    '### ',
    '**',
    '\\',
    '&lt;',
  ],
  ...['word', '@someone', '/interlock recheck', ' bugbot run ', 'Fixed:', 'Low — ', ', line 9'],
  ...[
    '<img src=x>',
    '![a](b)',
    '[a](b)',
    '<!--',
    '-->',
    '<details>',
    '### Findings without a thread',
  ],
  `<!-- interlock-review-published v=1 head=${'b'.repeat(40)} digest=${'1'.repeat(16)} threads=0 listed=0 -->`,
];
const anyText = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((all) => all.join(''));

test('no text is live, hides a finding or changes its severity or place', () => {
  const property = fc.property(anyText, anyText, (title, text) => {
    const fields = { path: 'src/a.js', line: 4, severity: 'high', title, body: text };
    const { body, comment, statement } = draft(fields);
    for (const posted of [body.replace(/<!--.*$/, ''), comment]) {
      expect(posted).not.toMatch(/@someone|\/interlock|bugbot run/);
      expect(new MarkdownIt({ html: true }).render(posted)).not.toMatch(/<(?:img|a |!--|details)/);
      expect(parseBody(posted).damage).toBeNull();
    }
    const thread = reader.readThread(parseBody(comment));
    expect(thread.severity).toBe('high');
    expect(reader.settlesThread(parseBody(comment), 'finding')).toBe(false);
    const listed = { ...thread, path: 'src/a.js', lines: [4, 4] };
    expect(statement).toMatchObject({ commit: IDENTITY.head, notes: [listed, listed] });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(['@types/a b.d.ts', 'a:1/`b`.js', 'a, line 3'])('the path %s reads back', (path) => {
  const [note] = draft({ path, start_line: 2, line: 5 }).statement.notes;
  expect(note).toMatchObject({ path, lines: [2, 5], severity: null });
});

test('paragraphs and code keep their shape', () => {
  const body = 'Use `max`:\n\n```js\nif (a) {\n  b();\n}\n```';
  expect(draft({ title: 'It *leaks*', body }).comment).toBe(
    '**Finding** — It \\*leaks\\*\n\n> Use `max`:\n>\n> ```text\n> if (a) {\n>   b();\n> }\n> ```',
  );
});

test.each([
  [{ body: 'The handle is never closed. Close it.' }, 'The handle is never closed.', 'Close it.'],
  [{ title: `${'x'.repeat(250)} end`, body: 'More.' }, `${'x'.repeat(199)}…`, 'end\n\nMore.'],
  [{ title: '\u001b[31mRed\u001b[0m', body: 'Text.' }, 'Red', 'Text.'],
  [{ title: 'Steps', body: ['one', 'two'] }, 'Steps', '["one","two"]'],
])('no words of finding %# are lost', (fields, title, ending) => {
  expect(makeRemark(fields)).toMatchObject({ title, text: expect.stringContaining(ending) });
});

test('a list that was cut out still holds by its count, and a newer marker is unreadable', () => {
  const { body } = draft({ title: 'It leaks' });
  const read = (text) => readPublishedReview({ commit: IDENTITY.head, body: text });
  expect(read(body.replace(/^- .*$/gm, '')).notes).toMatchObject([{ count: 2 }]);
  expect(read(body.replace('v=1', 'v=2')).signal).toMatchObject({ is: 'unreadable' });
  expect(readPublishedReview({ commit: 'b'.repeat(40), body }).signal.is).toBe('nothing');
});
