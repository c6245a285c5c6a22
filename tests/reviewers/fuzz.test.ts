// Damaged fixtures. `npm run fuzz` tries many more; FUZZ_SEED repeats a run.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseBody } from '../../src/core/markup/parse.js';
import {
  anyEdits,
  anyNewName,
  applyEdits,
  listSectionNames,
  readBody,
  renameSection,
  replaceBody,
} from './support/damage.js';
import { FIXTURES, VENDORS } from './support/fixtures.js';
import { judgeFixture, openPullRequest } from './support/pull-request.js';

const isLongRun = process.env.FUZZ_RUNS !== undefined;
const numRuns = Number(process.env.FUZZ_RUNS ?? 40);
const seed = Number(process.env.FUZZ_SEED ?? (isLongRun ? Date.now() % 2 ** 31 : 1));

const POSTS = FIXTURES.filter(({ verdict }) => verdict).map((fixture) => ({
  ...fixture,
  body: readBody(fixture),
  // fast-check prints this for a case that fails.
  toString: () => `${fixture.vendor}/${fixture.file}`,
}));
const HOLDING_POSTS = POSTS.filter(({ verdict }) => verdict !== 'CLEAN');

function judgeWithBody(fixture, body) {
  return judgeFixture(fixture, { content: replaceBody(fixture, body) });
}

test('no damage to a fixture crashes the parser or any reader', () => {
  const anyPost = fc.constantFrom(...POSTS);
  const anyVendor = fc.constantFrom(...VENDORS);
  const property = fc.property(anyPost, anyEdits, anyVendor, (fixture, edits, otherVendor) => {
    const body = applyEdits(fixture.body, edits);
    expect(judgeWithBody(fixture, body)).toMatch(/^[A-Z_]+\b/);

    const pr = openPullRequest(otherVendor);
    pr.post('review', body);
    pr.post('comment', body);
    pr.post('thread', body);
    expect(pr.result()).not.toMatch(/^CLEAN/);
  });
  fc.assert(property, { seed, numRuns });
});

// A cut before the first trace of a finding can leave a whole, clean body, and no reader can tell.
// So a fixture may name its `trace`. One that names none may not pass however it is cut.
function findShortestHoldingCut({ body, trace }) {
  return trace === undefined ? 0 : body.indexOf(trace) + 1;
}

function expectCutToHold(fixture, length) {
  const result = judgeWithBody(fixture, fixture.body.slice(0, length));
  expect(`${result} for ${fixture} cut at ${length}`).not.toMatch(/^CLEAN/);
}

test('no truncation that leaves a trace of the findings is a pass', () => {
  for (const fixture of HOLDING_POSTS.filter(({ trace }) => trace)) {
    expect(fixture.body).toContain(fixture.trace);
    expectCutToHold(fixture, findShortestHoldingCut(fixture));
  }
  const anyCut = fc.constantFrom(...HOLDING_POSTS).chain((fixture) => {
    const length = fc.integer({ min: findShortestHoldingCut(fixture), max: fixture.body.length });
    return fc.record({ fixture: fc.constant(fixture), length: fc.noBias(length) });
  });
  const property = fc.property(anyCut, ({ fixture, length }) => expectCutToHold(fixture, length));
  fc.assert(property, { seed, numRuns: numRuns * 3 });
});

// In a standing summary, an unknown section holds only if it looks like work. A fixture in which a
// title is the only sign of that says `renamingHides`.
test('no renaming of a section turns findings into a pass', () => {
  const sections = HOLDING_POSTS.filter(({ renamingHides }) => !renamingHides).flatMap((fixture) =>
    listSectionNames(fixture.body).map((name) => ({ fixture, name })),
  );
  const anySection = fc.noBias(fc.constantFrom(...sections));
  const anyRenaming = fc.record({ newName: anyNewName, keepsCount: fc.boolean() });
  const property = fc.property(anySection, anyRenaming, ({ fixture, name }, renaming) => {
    const body = renameSection(fixture.body, name, renaming);
    expect(`${judgeWithBody(fixture, body)} for:\n${body}`).not.toMatch(/^CLEAN/);
  });
  fc.assert(property, { seed, numRuns: numRuns * 2 });
});

const MAX_GITHUB_BODY_CHARACTERS = 65_536;
const QUICK_FILLERS = ['1', '1 ', '(1', ': '];
const MORE_FILLERS = ['a.', '·', '[', '*a', '<a ', '<!--', '> ', '`', '|', '\n- a'];

test('a body as long as GitHub allows does not hang the parser', () => {
  const fillers = isLongRun ? QUICK_FILLERS.concat(MORE_FILLERS) : QUICK_FILLERS;
  for (const filler of fillers) {
    const body = `<details><summary>${filler.repeat(MAX_GITHUB_BODY_CHARACTERS / filler.length)}`;
    expect(parseBody(body).damage).not.toBeNull();
  }
});
