// The shape of src/, as docs/architecture.md describes it.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import { listBuiltInReviewers } from '../src/core/reviewers/vendors/table.js';
import { layers } from './tools/lint/layers.js';

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ path: join('src', file), text: readFileSync(join('src', file), 'utf8') }));

function listImportedFolders() {
  const imported = new Map();
  for (const { path, text } of files) {
    const folder = dirname(path);
    if (!imported.has(folder)) imported.set(folder, new Set());
    for (const [, specifier] of text.matchAll(/(?:from |import\(?) ?'(\.[^']+)'/g)) {
      const target = dirname(join(folder, specifier));
      if (target !== folder) imported.get(folder).add(target);
    }
  }
  return imported;
}

/** The shortest way from `start` back to itself, if there is one. */
function findCycle(start, imported) {
  const ways = [[start]];
  const seen = new Set();
  for (const way of ways) {
    for (const next of imported.get(way.at(-1)) ?? []) {
      if (next === start) return [...way, next].join(' -> ');
      if (!seen.has(next)) ways.push([...way, next]);
      seen.add(next);
    }
  }
  return undefined;
}

test('no folder imports itself through another', () => {
  const imported = listImportedFolders();
  expect([...imported.keys()].flatMap((folder) => findCycle(folder, imported) ?? [])).toEqual([]);
});

test("a vendor's name appears only in its own reader, and in the table", () => {
  const vendors = listBuiltInReviewers({ reviewAccount: '' })
    .map(({ name }) => name)
    .filter((name) => name !== 'interlock');
  const strays = [];
  for (const { path, text } of files) {
    if (path === 'src/core/reviewers/vendors/table.ts') continue;
    // The instruction files that `review` reads are named after coding agents, not reviewers.
    // So are the `claude_md` keys that cite them in its JSON.
    const words = text.replace(
      /CLAUDE(?:\.local)?\\?\.md|GEMINI\\?\.md|\.claude\/|claude_md|copilot-instructions/gi,
      '',
    );
    for (const vendor of vendors) {
      const isOwnReader = path.startsWith(`src/core/reviewers/vendors/${vendor}`);
      if (!isOwnReader && new RegExp(`\\b${vendor}`, 'i').test(words))
        strays.push(`${vendor} in ${path}`);
    }
  }
  expect(strays).toEqual([]);
});

describe('the rule for layers', () => {
  const gate = { folder: 'core/gate', folders: ['lib/text'], packages: ['zod'] };
  const config = { plugins: { layers }, rules: { 'layers/imports': ['error', gate] } };

  test.each([
    ["import './facts.js';", 0],
    ["import '../../lib/text/words.js';", 0],
    ["import 'zod';", 0],
    ["import 'node:fs';", 1],
    ["import 'fs';", 1],
    ["await import('node:fs');", 1],
    ["await import('node:' + 'fs');", 1],
    ["export * from '../report/json.js';", 1],
    ["export { git } from '../../lib/system/git.js';", 1],
  ])('finds in `%s` %i faults', (code, faults) => {
    expect(new Linter().verify(code, config, 'src/core/gate/judge.js')).toHaveLength(faults);
  });

  test('refuses a folder that it does not know', () => {
    expect(new Linter().verify('', config, 'src/misc/helpers.js')).toHaveLength(1);
  });
});
