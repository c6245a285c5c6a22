import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { loadSettings } from '../src/core/config/settings.js';
import { VERDICTS } from '../src/core/gate/verdict.js';

const read = (path: string) => readFileSync(path, 'utf8');
const tokensOf = (page: string) => new MarkdownIt({ html: true }).parse(read(page), {});
const docs = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const pages = [
  'README.md',
  ...docs,
  '.github/CONTRIBUTING.md',
  '.github/SECURITY.md',
  '.agents/skills/interlock/SKILL.md',
];

const anchorsOf = (page: string) =>
  tokensOf(page).flatMap((token, index, all) =>
    token.type === 'heading_open'
      ? all[index + 1].content
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-')
      : [],
  );

const linksOf = (page: string) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !link.startsWith('http'));

/** The inputs of every step that uses Interlock, anywhere in a workflow or a fragment of one. */
function stepsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return value.uses?.startsWith('review-interlock/')
    ? [value.with ?? {}]
    : Object.values(value).flatMap(stepsIn);
}

const asInputs = (step) =>
  Object.fromEntries(
    Object.entries(step)
      .map(([key, value]) => [key, String(value)])
      .filter(([, value]) => !value.includes('${{')),
  );

describe.each(pages)('%s', (page) => {
  test('links only to what exists', () => {
    const broken = linksOf(page).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});

// An example of another file names that file after its `yaml`.
describe('YAML examples fit the schema', () => {
  const examples = pages.flatMap((page) =>
    tokensOf(page)
      .filter(({ type, info }) => type === 'fence' && /^ya?ml$/.test(info))
      .map(({ map, content }) => [`${page}:${map[0] + 1}`, content]),
  );

  test.each(examples)('%s', async (_, yaml) => {
    const steps = stepsIn(parse(yaml));
    const loading = steps.length
      ? steps.map((step) => loadSettings({ reviewers: 'codex', ...asInputs(step) }, null))
      : [loadSettings('reviewers' in parse(yaml) ? {} : { reviewers: 'codex' }, yaml)];
    for (const settings of await Promise.all(loading)) expect(settings.reviewers).not.toEqual([]);
  });
});

test('the README lists every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(docs));
});

test('the verdicts page has a row for every verdict', () => {
  expect(VERDICTS.filter((word) => !read('docs/verdicts.md').includes(`| \`${word}`))).toEqual([]);
});

describe('the fail-open catalogue names tests that exist', () => {
  const rows = read('docs/fail-open.md')
    .split('\n')
    .filter((line) => line.startsWith('|') && !/^\| (?:-|How)/.test(line));

  test.each(rows.map((row) => [row.split('|')[1].trim(), row]))('%s', (_, row) => {
    const cited = [...row.matchAll(/\[([^\]]+)\]\(\.\.\/(tests\/\S+\.test\.ts)\)/g)];
    expect(cited).not.toEqual([]);
    for (const [, name, file] of cited) {
      const literals = [`'${name}'`, `"${name}"`];
      expect([name, literals.some((literal) => read(file).includes(literal))]).toEqual([
        name,
        true,
      ]);
    }
  });
});
