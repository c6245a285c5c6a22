import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import picomatch from 'picomatch';
import { compileLinearGlob } from '../../src/core/config/linear-glob.js';

const GLOB_PARTS = [
  'a',
  'b',
  'é',
  ' ',
  '.',
  '-',
  '*',
  '*',
  '**',
  '?',
  '[ab]',
  '{a,b}',
  '{a,*.b}',
  '+(a|b)',
  '!(a)',
  '(a)',
];
const NAME_PARTS = ['a', 'a', 'b', 'é', ' ', '.', '-', '(a)'];

function anyPathOf(parts) {
  const anyName = fc
    .array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 })
    .map((chosen) => chosen.join(''))
    .filter((name) => !/^\.\.?$/.test(name));
  return fc.array(anyName, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
}

test('a glob means what it means to picomatch', () => {
  const paths = fc.sample(anyPathOf(NAME_PARTS), { seed: 1, numRuns: 300 });
  const property = fc.property(anyPathOf(GLOB_PARTS), (glob) => {
    const original = picomatch(glob, { dot: true, nonegate: true });
    expect(paths.filter(compileLinearGlob(glob))).toEqual(paths.filter((path) => original(path)));
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
});

test.each([
  ['a/**/*', 'a', false],
  ['docs/**', 'docs/line\nbreak', true],
  ['**/*-*-*-*-*-*-*-*.md', '-'.repeat(4000), false],
  ['**/é-*-*-*-*-*-*-*.md', `é${'-'.repeat(4000)}/é-1-2-3-4-5-6-7.md`, true],
])('whether %s matches its path', (glob, path, matches) => {
  expect(compileLinearGlob(glob)(path)).toBe(matches);
});
