import { expect, test } from '@jest/globals';
import { MAX_ADDRESS_LENGTH, MAX_PARTS } from '../../src/core/markup/nodes.js';
import { parseBody } from '../../src/core/markup/parse.js';
import { listLines, listLinks } from '../../src/core/markup/walk.js';
import { COSTLY_SHAPES } from '../reviewers/support/costly.js';

test.each([
  ['sparse tables', COSTLY_SHAPES['sparse tables'](2000)],
  ['one long link, used often', COSTLY_SHAPES['one long link, used often'](8000)],
  ['lazy lines in a deep quote', COSTLY_SHAPES['lazy lines in a deep quote'](12_000)],
  ['emphasis', '*'.repeat(MAX_PARTS + 1).concat('a')],
  ['tags', `<div>${'<br>'.repeat(MAX_PARTS)}`],
  ['markers', `<div>${'<!---->'.repeat(MAX_PARTS * 0.6)}${'a\n'.repeat(MAX_PARTS * 0.6)}`],
  ['lines', `<div>${'a\n'.repeat(MAX_PARTS)}`],
])('a body of %s stops at the limit, and has no tree', (_, body) => {
  const { damage, root, parts } = parseBody(body);
  expect([damage, root.children]).toEqual(['too-many-parts', []]);
  expect(parts).toBeGreaterThanOrEqual(MAX_PARTS);
});

test('a table of a thousand files is read, after a body that was not', () => {
  parseBody(COSTLY_SHAPES['sparse tables'](2000));
  const { damage, root } = parseBody(
    `| a | b |\n| - | - |\n${'| `a.ts` | Adds **tax**. |\n'.repeat(1000)}`,
  );
  expect([damage, listLines(root).length]).toEqual([null, 1001]);
});

test('an address is kept up to its limit, and listed once', () => {
  const { root } = parseBody(`[a **b** c](${'x'.repeat(MAX_ADDRESS_LENGTH + 1)})`);
  expect(listLinks(listLines(root))).toEqual(['x'.repeat(MAX_ADDRESS_LENGTH)]);
});

test('a code block is one part, whatever is in it', () => {
  const code = '"<'.repeat(MAX_PARTS);
  const { damage, root } = parseBody(`~~~\n${code}\n~~~`);
  expect([damage, listLines(root)[0].text]).toEqual([null, code]);
});
