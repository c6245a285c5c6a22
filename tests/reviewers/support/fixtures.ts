// Finds the fixtures of every reader. docs/adding-a-reviewer.md has their format.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse as parseYaml } from 'yaml';
import { listBuiltInReviewers } from '../../../src/core/reviewers/vendors/table.js';

const ROOT = new URL('../../../__fixtures__/', import.meta.url);

/** In fixtures, a sha that starts with aaaaa or 11111 is the head, and one with bbbbb the commit before it. */
export const HEAD = 'aaaaa1234567890abcdef1234567890abcdef123';
export const EARLIER = 'bbbbb1234567890abcdef1234567890abcdef123';

export const BUILT_IN = listBuiltInReviewers({ reviewAccount: 'github-actions[bot]' });

/** Every reader in the table, and every reviewer that a folder of fixtures declares. */
export const VENDORS = BUILT_IN.map(({ name }) => name).concat(
  readdirSync(ROOT).filter((folder) => readFixtureFile(folder, 'interlock.yml') !== null),
);

/** Every entry of every expected.yml, with its file's text. */
export const FIXTURES = VENDORS.flatMap(loadFixtures);

export function findFixture(vendor, file) {
  const found = FIXTURES.find((fixture) => fixture.vendor === vendor && fixture.file === file);
  if (!found) {
    throw new Error(`__fixtures__/${vendor}/expected.yml has no entry for ${file}.`);
  }
  return found;
}

export function listFixtureFiles(vendor) {
  return readdirSync(new URL(`${vendor}/`, ROOT)).filter((file) => !file.endsWith('.yml'));
}

/** Null where there is no such file. */
export function readFixtureFile(vendor, file) {
  const url = new URL(`${vendor}/${file}`, ROOT);
  return existsSync(url) ? readFileSync(url, 'utf8') : null;
}

function loadFixtures(vendor) {
  const expectations = parseYaml(readFixtureFile(vendor, 'expected.yml') ?? '{}');
  return Object.keys(expectations).map((file) => ({
    vendor,
    file,
    text: readFixtureFile(vendor, file),
    surface: file.split('-')[0],
    beside: [],
    ...expectations[file],
  }));
}
