import { describe, expect, test } from '@jest/globals';
import { lacksEvent } from '../../../src/core/gate/waiting/lag.js';
import { planNextStep } from '../../../src/core/gate/waiting/next-step.js';
import { AUTHOR, coderabbit, pullRequest } from '../support/index.js';
import { evaluate, singleLook, START } from '../support/watch.js';

const UNSEEN = 'f'.repeat(40);

describe('whether a read lacks its own event', () => {
  test.each([
    { read: 'has the push', sha: 'second', before: 'first', lacks: false },
    { read: 'has a later push', sha: 'first', before: undefined, lacks: false },
    { read: 'has never seen the commit', sha: 'unseen', before: undefined, lacks: true },
    {
      read: 'is still at the head that a force-push back replaced',
      sha: 'first',
      before: 'second',
      lacks: true,
    },
    { read: 'has a push that changed nothing', sha: 'second', before: 'second', lacks: false },
  ])('one that $read: $lacks', ({ sha, before, lacks }) => {
    const pr = pullRequest();
    const commits = { first: pr.head, second: pr.push(), unseen: UNSEEN };
    expect(
      lacksEvent(pr.snapshot(), { kind: 'push', sha: commits[sha], before: commits[before] }),
    ).toBe(lacks);
  });

  test('a review, a comment, a reply and an edit', () => {
    const pr = pullRequest();
    const lacks = (id, editedAt) => lacksEvent(pr.snapshot(), { kind: 'post', id, editedAt });
    const comment = pr.comment(AUTHOR, 'Helo.');
    const posts = [
      comment,
      pr.approve(),
      pr.reply(coderabbit.opensThread(pr), AUTHOR),
      { id: '1' },
    ];
    expect(posts.map(({ id }) => lacks(id))).toEqual([false, false, false, true]);
    expect(lacks(comment.id, pr.now)).toBe(true);
    pr.edit(comment, 'Hello.');
    expect(lacks(comment.id, pr.now)).toBe(false);
  });
});

describe('a first read that lacks it', () => {
  const expects = { kind: 'post', id: '1' };
  const event = () => ({ type: 'evaluated', evaluation: evaluate(pullRequest()) });

  test('a read that lags behind its event is repeated for five seconds before anything is shown', () => {
    const pauses = [];
    let transition = planNextStep(singleLook({ expects }), event(), START);
    while (transition.step.do === 'read' && pauses.length < 10) {
      pauses.push(transition.step.at - START);
      transition = planNextStep(transition.state, event(), START);
    }
    expect([pauses, transition.step.do]).toEqual([[500, 1000, 1500, 2000], 'show']);
  });

  test('a later read is not repeated', () => {
    const run = singleLook({ expects }, { evaluation: event().evaluation });
    expect(planNextStep(run, event(), START).step.do).toBe('show');
  });
});
