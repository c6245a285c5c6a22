import { describe, expect, test } from '@jest/globals';
import { isVisible, showsPass } from '../../src/core/report/writes.js';
import {
  findPublished,
  listStampedPulls,
  readStamp,
  writeStamp,
} from '../../src/core/snapshot/stamp.js';
import {
  ACTIONS,
  AUTHOR,
  bot,
  coderabbit,
  MAINTAINER,
  pullRequest,
} from '../gate/support/index.js';
import { publish } from './publish.js';

const STORIES = {
  pending: coderabbit.startsReview,
  clean: coderabbit.postsCleanSummary,
  held: coderabbit.opensThread,
  annotated: coderabbit.raisesInBody,
};

function describeWrite(write) {
  if (write.to === 'report') return write.run ? 'update' : 'create';
  return [write.to, write.state ?? write.conclusion].filter(Boolean).join(' ');
}
const listWrites = (...args) => publish(...args).map(describeWrite);

describe('the writes that a result takes', () => {
  test.each([
    { before: [], now: 'pending', writes: ['create', 'status pending'] },
    { before: ['pending'], now: 'clean', writes: ['update', 'status success'] },
    { before: ['pending'], now: 'held', writes: ['update', 'status failure'] },
    { before: ['clean'], now: 'held', writes: ['status failure', 'update'] },
    {
      before: ['clean'],
      now: 'pending',
      writes: ['status pending', 'superseded failure', 'create'],
    },
    {
      before: ['clean', 'pending'],
      now: 'clean',
      writes: ['update', 'superseded success', 'status success'],
    },
    { before: ['held'], now: 'pending', writes: ['create', 'status pending'] },
    { before: ['held'], now: 'held', writes: ['update', 'status failure'] },
  ])('$now after $before: $writes, and then none', ({ before, now, writes }) => {
    const pr = pullRequest();
    for (const story of before) {
      STORIES[story](pr);
      publish(pr);
    }
    STORIES[now](pr);
    expect(listWrites(pr)).toEqual(writes);
    expect(listWrites(pr)).toEqual([]);
  });

  test.each([
    { older: null, now: 'pending', superseded: [] },
    { older: null, now: 'held', superseded: ['superseded failure'] },
    { older: null, now: 'clean', superseded: ['superseded success'] },
    { older: 'success', now: 'clean', superseded: [] },
    { older: 'neutral', now: 'held', superseded: ['superseded failure'] },
    { older: 'skipped', now: 'pending', superseded: ['superseded failure'] },
    { older: 'failure', now: 'held', superseded: [] },
  ])(
    'an older run that is $older, beside $now, takes $superseded',
    ({ older, now, superseded }) => {
      const pr = pullRequest();
      pr.check(ACTIONS, 'Interlock', { isCompleted: older !== null, conclusion: older });
      pr.publishResult();
      STORIES[now](pr);
      expect(listWrites(pr).slice(1, -1)).toEqual(superseded);
    },
  );

  test.each([
    { by: MAINTAINER, state: 'success', writes: ['status success'] },
    { by: ACTIONS, state: 'failure', writes: ['status success'] },
    { by: ACTIONS, state: 'success', writes: [] },
  ])('the same words as a $state status by $by.login take $writes', ({ by, state, writes }) => {
    const pr = pullRequest();
    STORIES.clean(pr);
    publish(pr);
    pr.status(by, 'Interlock', state, pr.state.statuses[0].description);
    expect(listWrites(pr)).toEqual(writes);
  });

  test('a conclusion that someone changed is put right', () => {
    const pr = pullRequest();
    STORIES.held(pr);
    publish(pr);
    pr.state.checkRuns[0].conclusion = 'success';
    expect(listWrites(pr)).toEqual(['update']);
  });

  test('annotations are sent once, and others take a new run', () => {
    const pr = pullRequest();
    publish(pr);
    STORIES.annotated(pr);
    expect(publish(pr)[0]).toMatchObject({ run: {}, annotations: [{ path: 'src/cart.ts' }] });
    STORIES.held(pr);
    expect(publish(pr)[0]).toMatchObject({ run: {}, annotations: [] });
    coderabbit.raisesInBody(pr, { title: 'Name the rate' });
    expect(publish(pr)[0]).toMatchObject({ run: undefined, annotations: [{}, {}] });
  });

  test.each([
    { pulls: [3], write: 'create' },
    { pulls: [3, 7], write: 'update' },
    { pulls: [], write: 'update' },
  ])('a run that was about $pulls takes $write', ({ pulls, write }) => {
    const pr = pullRequest();
    pr.publishResult('PENDING', [], pulls);
    expect(listWrites(pr, {}, { sharers: [9] })[0]).toBe(write);
  });

  test('a digest that is out of date is renewed only where that is asked for, and unseen', () => {
    const pr = pullRequest();
    STORIES.clean(pr);
    publish(pr);
    pr.comment(AUTHOR, 'Ready.');
    expect(listWrites(pr)).toEqual([]);
    const writes = publish(pr, {}, { renewsDigest: true });
    expect([writes.map(describeWrite), writes.some(isVisible)]).toEqual([['digest'], false]);
    expect(listWrites(pr, {}, { renewsDigest: true })).toEqual([]);
  });

  test('a trial writes one neutral run under a name of its own, and no status', () => {
    const pr = pullRequest();
    STORIES.annotated(pr);
    expect(publish(pr, { trial: 'true' }).filter(isVisible)).toMatchObject([
      { to: 'report', annotations: [] },
    ]);
    expect(pr.state).toMatchObject({
      statuses: [],
      checkRuns: [{ name: 'Interlock (trial)', conclusion: 'neutral' }],
    });
  });
});

test.each([
  { conclusions: [], status: undefined, isPass: false },
  { conclusions: ['failure'], status: 'failure', isPass: false },
  { conclusions: ['failure', 'neutral'], status: 'failure', isPass: true },
  { conclusions: ['failure'], status: 'success', isPass: true },
])(
  '$conclusions and the status $status may let a merge through: $isPass',
  ({ conclusions, status, isPass }) => {
    const pr = pullRequest();
    for (const conclusion of conclusions) pr.check(ACTIONS, 'Interlock', { conclusion });
    if (status) pr.status(ACTIONS, 'interlock', status);
    expect(showsPass(findPublished(pr.snapshot(), 'Interlock'))).toBe(isPass);
  },
);

describe('the stamp', () => {
  const STAMP = {
    verdict: 'TIMEOUT',
    report: 'r',
    annotations: 'a',
    lapsed: ['codex', 'copilot'],
    pulls: [7, 123],
    digest: 'd',
  };
  const BLANK = { verdict: '', report: '', annotations: '', lapsed: [], pulls: [], digest: '' };

  test('reads back as it was written', () => {
    expect(readStamp({ externalId: writeStamp(STAMP) })).toEqual(STAMP);
  });

  test.each([
    '',
    'something:1?verdict=CLEAN',
    'interlock:2?verdict=CLEAN',
    'interlock:1?pulls=0+-1+7x+x7+12345678901',
  ])('%j says nothing', (externalId) => expect(readStamp({ externalId })).toEqual(BLANK));

  test('names ten pull requests at most', () => {
    const pulls = Array.from({ length: 12 }, (_, index) => index + 1);
    expect(writeStamp({ ...STAMP, pulls })).toMatch(/9\+10$/);
  });

  test("a commit's pull requests are those that its newest result of each name gives", () => {
    const pr = pullRequest();
    pr.publishResult('CLEAN', [], [1]);
    pr.publishResult('CLEAN', [], [2, 3]);
    pr.publishResult('CLEAN', [], [3, 4]).name = 'Interlock (trial)';
    pr.check(ACTIONS, 'Interlock', { externalId: 'a-job' });
    expect(listStampedPulls(pr.state.checkRuns).sort()).toEqual([2, 3, 4]);
  });

  test("with a person's token, whichever app published is taken for Interlock", () => {
    const pr = pullRequest();
    pr.check(bot('gate'), 'Interlock');
    const countRuns = (self) => findPublished({ ...pr.snapshot(), self }, 'Interlock').runs.length;
    expect([pr.state.self, [{ type: 'User', id: 1, login: 'author' }], []].map(countRuns)).toEqual([
      0, 1, 1,
    ]);
  });
});
