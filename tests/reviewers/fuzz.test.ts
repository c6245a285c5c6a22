// Damaged fixtures. `npm run fuzz` tries many more; FUZZ_SEED repeats a run.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseBody } from '../../src/core/markup/parse.js';
import { stage, STORIES, VENDORS } from './fixtures.js';
import { bodyOf, newNames, renamingsOf, scrambles } from './mutations.js';

const isLong = process.env.FUZZ_RUNS !== undefined;
const options = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 40),
  seed: Number(process.env.FUZZ_SEED ?? (isLong ? Date.now() % 2 ** 31 : 1)),
};
const TIMEOUT = isLong ? 3_600_000 : undefined;

const ALL = STORIES.map((story) => ({ ...story, ...bodyOf(story), toString: () => story.name }));
const HOLDING = ALL.filter(({ verdict }) => verdict !== 'CLEAN');
const resultWith = async ({ play, withText }, body) => (await play(withText(body))).result();

test(
  'no damage to a fixture crashes the parser or any reader',
  async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(...ALL),
      scrambles,
      fc.constantFrom(...VENDORS),
      async (story, scramble, otherVendor) => {
        const body = scramble(story.body);
        expect(await resultWith(story, body)).toMatch(/^[A-Z_]+\b/);
        const { post, result } = await stage(otherVendor);
        for (const surface of ['review', 'comment', 'thread']) post(surface, body);
        expect(await result()).not.toMatch(/^CLEAN/);
      },
    );
    await fc.assert(property, options);
  },
  TIMEOUT,
);

// A cut before the first trace of a finding can leave a whole, clean body, and no reader can tell.
// So a fixture may name its `trace`. One that names none may not pass however it is cut.
const firstHoldingCut = ({ body, trace }) => (trace === undefined ? 0 : body.indexOf(trace) + 1);

test(
  'no truncation that leaves a trace of the findings is a pass',
  async () => {
    const holds = async (story, length) => {
      const result = await resultWith(story, story.body.slice(0, length));
      expect(`${story.name} cut at ${length}: ${result}`).not.toContain(': CLEAN');
    };
    for (const story of HOLDING.filter(({ trace }) => trace)) {
      expect(story.body).toContain(story.trace);
      await holds(story, firstHoldingCut(story));
    }
    const cuts = fc.constantFrom(...HOLDING).chain((story) => {
      const length = fc.integer({ min: firstHoldingCut(story), max: story.body.length });
      return fc.tuple(fc.constant(story), fc.noBias(length));
    });
    const property = fc.asyncProperty(cuts, ([story, length]) => holds(story, length));
    await fc.assert(property, { ...options, numRuns: options.numRuns * 3 });
  },
  TIMEOUT,
);

// In a standing summary, an unknown section holds only if it looks like work. A fixture in which a
// title is the only sign of that says `renamingHides`.
test(
  'no renaming of a section turns findings into a pass',
  async () => {
    const renamings = HOLDING.filter(({ renamingHides }) => !renamingHides).flatMap((story) =>
      renamingsOf(story.body).map((rename) => ({ story, rename })),
    );
    const property = fc.asyncProperty(
      fc.noBias(fc.constantFrom(...renamings)),
      newNames,
      fc.boolean(),
      async ({ story, rename }, name, keepsCount) => {
        const body = rename(name, keepsCount);
        expect(`${await resultWith(story, body)} for:\n${body}`).not.toMatch(/^CLEAN/);
      },
    );
    await fc.assert(property, { ...options, numRuns: options.numRuns * 2 });
  },
  TIMEOUT,
);

const LONGEST_BODY = 65_536;
const FILLERS = [
  '1',
  '1 ',
  '(1',
  ': ',
  'a.',
  '·',
  '[',
  '*a',
  '<a ',
  '<!--',
  '> ',
  '`',
  '|',
  '\n- a',
];

test(
  'a body as long as GitHub allows does not hang the parser',
  () => {
    for (const filler of isLong ? FILLERS : FILLERS.slice(0, 4)) {
      const body = `<details><summary>${filler.repeat(LONGEST_BODY / filler.length)}`;
      expect(parseBody(body).damage).not.toBeNull();
    }
  },
  TIMEOUT,
);
