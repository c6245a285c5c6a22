import { describe, expect, test } from '@jest/globals';
import { joinRemarks } from '../../../src/core/gate/findings/join.js';
import { createFinding } from '../../../src/core/gate/findings/rules.js';

const SHARED = {
  reviewer: 'qodo',
  title: 'Close the handle',
  url: '',
  path: 'src/cart.ts',
  severity: 'high',
};
const ANSWERED = { disposition: { state: 'resolved' } };
const OPENED = { commit: 'a', at: 1 };
const LATER = { commit: 'b', at: 2 };

const createThread = (fields = {}) =>
  createFinding({
    ...SHARED,
    id: 'thread',
    kind: 'thread',
    atHead: false,
    appearances: [OPENED],
    ...fields,
  });
const createListed = (fields = {}) =>
  createFinding({
    ...SHARED,
    id: 'listed',
    kind: 'body',
    raisings: [{ note: { mayHaveThread: true } }],
    appearances: [OPENED],
    ...fields,
  });

describe('whether a thread stands for a finding that a comment lists', () => {
  test.each([
    { thread: {}, listed: {}, isOne: true },
    { thread: {}, listed: { path: null }, isOne: true },
    { thread: {}, listed: { path: 'src/tax.ts' }, isOne: false },
    { thread: {}, listed: { title: 'Name the rate' }, isOne: false },
    {
      thread: {},
      listed: { raisings: [{ note: { mayHaveThread: true } }, { note: {} }] },
      isOne: false,
    },
    { thread: {}, listed: { severity: 'critical' }, isOne: false },
    { thread: {}, listed: { severity: null }, isOne: false },
    { thread: { severity: null }, listed: { severity: 'critical' }, isOne: true },
    { thread: ANSWERED, listed: { appearances: [OPENED, LATER] }, isOne: false },
    { thread: ANSWERED, listed: { appearances: [{ commit: 'a', at: 2 }] }, isOne: true },
    { thread: ANSWERED, listed: { appearances: [{ commit: 'b', at: 1 }] }, isOne: true },
    { thread: { ...ANSWERED, atHead: true }, listed: { appearances: [LATER] }, isOne: true },
  ])('$thread and $listed: $isOne', ({ thread, listed, isOne }) => {
    const ids = joinRemarks([createThread(thread)], [createListed(listed)]).map(({ id }) => id);
    expect(ids).toEqual(isOne ? ['thread'] : ['thread', 'listed']);
  });

  test('an open thread takes over the later raisings, and stands for one finding only', () => {
    const listed = [createListed({ appearances: [OPENED, LATER] }), createListed({ id: 'twin' })];
    expect(joinRemarks([createThread()], listed)).toMatchObject([
      { id: 'thread', appearances: [OPENED, LATER] },
      { id: 'twin' },
    ]);
  });
});
