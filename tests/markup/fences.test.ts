import { expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { listLines } from '../../src/core/markup/walk.js';

const F = '```';

function listRoles(root) {
  return listLines(root).map(({ role }) => role);
}

test.each([
  ["a diff's unchanged fence", [`${F}diff`, `-${F}`, `+${F}text`, ' a', ` ${F}`, F]],
  ['two of them', [`${F}diff`, ` ${F}`, '-a', '', '@@', ` ${F}`, ' b', F]],
  ['two of them, and no fence of its own', [`${F}diff`, ` ${F}`, '-a', ` ${F}`]],
  ['a whole block', [`${F}markdown`, `${F}js`, 'a', F, 'b', F]],
  ['two whole blocks', [`${F}markdown`, `${F}js`, F, 'b', `${F}sh`, 'c', F, F]],
  ['tildes', ['~~~diff', ' ~~~', '+a', '~~~']],
])('a block that holds %s ends where it was meant to', (_, block) => {
  for (const prefix of ['', '> ']) {
    const body = [...block, '', 'After.'].map((line) => prefix + line).join('\n');
    const { root, damage } = parseBody(body);
    expect([listRoles(root), damage]).toEqual([['code', 'paragraph'], null]);
    expect(listLines(root)[0].text).toBe(block.slice(1, -1).join('\n'));
    expect(listRoles(root.parseAsShown())).not.toEqual(listRoles(root));
  }
});

test.each([
  ['an indented fence before prose', [F, 'a', ` ${F}`, 'Prose.', F, 'b', F]],
  ['an indented fence before another block', [F, 'a', ` ${F}`, '', F, 'b', F]],
  ['a longer fence outside', [`\`${F}`, `${F}js`, F, `\`${F}`, F, 'b', F]],
  ['a fence in a list item', [`- ${F}`, '  a', `   ${F}`, F, 'b', F]],
  ['a fence left open in a fold', [F, 'a', '</details>', `${F}js`, F, 'b', F]],
  ['an inner block and no outer fence', [F, `${F}js`, F, '</details>', F]],
  ['an inner block before another block', [F, `${F}js`, F, '', F, 'b', F]],
  ['a fence too far below', [`${F}diff`, ` ${F}`, ...Array(200).fill('+a'), F]],
])('%s is read as GitHub shows it', (_, lines) => {
  expect(parseBody(lines.join('\n')).root.parseAsShown).toBeUndefined();
});
