import { expect, test } from '@jest/globals';
import { boldLead, cellText, isBold, labelledText } from '../../src/core/markup/nodes.js';
import { parseBody } from '../../src/core/markup/parse.js';
import * as walk from '../../src/core/markup/walk.js';

const { root } = parseBody(
  [
    '<!-- m1 -->\n[a](u1) b\n# H\n- c\n  d\n- e',
    '<details><summary>T</summary>\n<!-- m2 -->\n\n- [f](u2)\n\n</details>\n<details>g</details>',
  ].join('\n\n'),
);
const lineOf = (body) => walk.listLines(parseBody(body).root).at(-1);

test.each([
  ['nowhere', 'a b', ['m1'], ['h']],
  ['unfolded', 'a b\nH\nc\nd\ne', ['m1'], ['h', 't', '']],
  ['everywhere', 'a b\nH\nc\nd\ne\nT\nf\ng', ['m1', 'm2'], ['h', 't', '']],
])('a walk that looks %s', (enter, text, markers, sections) => {
  expect(walk.joinLines(walk.listLines(root, walk[enter]))).toBe(text);
  expect(walk.listMarkers(root, walk[enter])).toEqual(markers);
  expect(walk.listSections(root, walk[enter]).map(({ name }) => name)).toEqual(sections);
});

test('links, list items and the first match', () => {
  expect(walk.listLinks(walk.listLines(root))).toEqual(['u1', 'u2']);
  expect(walk.listItems(root, walk.unfolded).map(walk.joinLines)).toEqual(['c\nd', 'e']);
  expect(walk.firstMatch(['a', 'b1', 'b2'], /b(\d)/)[1]).toBe('1');
  expect(walk.firstMatch(['a'], /b/)).toBeUndefined();
});

test.each([
  ['**a** **b**', true, 'a b', 'a b'],
  ['![i](s) **a** b **c**', false, 'a', 'i a b c'],
  ['**a**![i](s)', true, 'a', 'a i'],
  ['a **b**', false, '', 'a b'],
  ['![i](s)', false, '', 'i'],
])('%s: all bold is %s, its bold lead is "%s"', (body, bold, lead, labelled) => {
  const line = lineOf(body);
  expect([isBold(line), boldLead(line), labelledText(line.spans)]).toEqual([bold, lead, labelled]);
});

test.each([
  ['| a | b |\n|-|-|\n| c | ![d](s) e |', ['c', 'd e', '']],
  ['<table><tr><th>a</th><th>b</th></tr></table>', ['a', 'b', '']],
])('the cells of %j', (body, cells) => {
  expect([0, 1, 2].map((column) => cellText(lineOf(body), column))).toEqual(cells);
});

test('an item inside an item is an item of its own', () => {
  expect(walk.listItems(parseBody('- a\n  - b').root).map(walk.joinLines)).toEqual(['a', 'b']);
});

test('cells with no space between them stay apart', () => {
  expect(lineOf('<table><tr><td>a</td><td>b</td></tr></table>').text).toBe('a b');
});
