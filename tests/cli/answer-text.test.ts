import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { prepareAnswer, writeCommand } from '../../src/cli/answer/text.js';
import { parseCommands } from '../../src/core/gate/commands/parse.js';

const ID = 'f-1a2b3c4d';
const write = (verb, message) => writeCommand(prepareAnswer(verb, message), [ID]);

test.each([
  'The caller checks `a < b && *p`.',
  'f-5e6f7a8b is the same, and still open',
  'and f-5e6f7a8b too',
  'Ask @acme/payments, or @coderabbitai resolve',
  '<img src=x> ![a](https://example.com/a.png) <!-- hidden',
  '~~Not~~ **needed**',
  'Größe bleibt 1 € 🙂',
])('the gate reads back the reason %s, and no other id', (reason) => {
  expect(parseCommands(write('dismiss', reason))).toEqual([
    { verb: 'dismiss', ids: [ID], reason: reason.replaceAll('`', '') },
  ]);
});

test('a reason mentions nobody, and renders as text', () => {
  const body = write('dismiss', 'Ask @someone <img src=x> ![a](https://example.com/a.png)');

  expect(body).not.toMatch(/@\w/);
  expect(new MarkdownIt({ html: true, linkify: true }).render(body)).not.toMatch(/<img|<a /);
});

test('no note adds a command or an id', () => {
  const piece = fc.constantFrom(
    ...['\n', '\r\n', ' ', ',', '`', '```', '~~', '<br>', '> ', '\u200b', '&#10;', 'and', 'x'],
    ...['f-5e6f7a8b', '/interlock override 1234567 Now', '/interlock dismiss f-5e6f7a8b No'],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      expect(parseCommands(write('fixed', pieces.join('')))).toMatchObject([
        { verb: 'fixed', ids: [ID] },
      ]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['.', 'gives no reason'],
  ['REASON', 'gives no reason'],
  ['x'.repeat(2001), 'at most 2000'],
])('a dismissal is refused for its reason (%#)', (reason, message) => {
  expect(() => prepareAnswer('dismiss', reason)).toThrow(message);
});
