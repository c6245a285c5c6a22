import { expect, test } from '@jest/globals';
import {
  isBold,
  joinSpansWithAltText,
  readBoldOpening,
  readCell,
} from '../../src/core/markup/line.js';
import { parseBody } from '../../src/core/markup/parse.js';
import { listLines } from '../../src/core/markup/walk.js';

function parseLastLine(body) {
  return listLines(parseBody(body).root).at(-1);
}

test.each([
  ['**a** **b**', true, 'a b', 'a b'],
  ['![i](s) **a** b **c**', false, 'a', 'i a b c'],
  ['**a**![i](s)', true, 'a', 'a i'],
  ['a **b**', false, '', 'a b'],
  ['![i](s)', false, '', 'i'],
])('%s: all bold is %s, its bold opening is "%s"', (body, bold, opening, withAltText) => {
  const line = parseLastLine(body);
  expect(isBold(line)).toBe(bold);
  expect(readBoldOpening(line)).toBe(opening);
  expect(joinSpansWithAltText(line.spans)).toBe(withAltText);
});

test.each([
  ['| a | b |\n|-|-|\n| c | ![d](s) e |', ['c', 'd e', '']],
  ['<table><tr><th>a</th><th>b</th></tr></table>', ['a', 'b', '']],
])('the cells of %j', (body, cells) => {
  const row = parseLastLine(body);
  expect([readCell(row, 0), readCell(row, 1), readCell(row, 2)]).toEqual(cells);
});

test('cells with no space between them stay apart', () => {
  expect(parseLastLine('<table><tr><td>a</td><td>b</td></tr></table>').text).toBe('a b');
});
