import { describe, expect, test } from '@jest/globals';
import { findActiveReviewers } from '../../src/core/gate/activity.js';
import { isComplete } from '../../src/core/gate/facts/facts.js';
import { Snapshot } from '../../src/core/snapshot/schema.js';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  bot,
  BUGBOT,
  bugbotCheck,
  BY_BUGBOT,
  BY_CODEX,
  BY_COPILOT,
  change,
  CODERABBIT,
  coderabbit,
  judged,
  MAINTAINER,
  numbered,
  OUTSIDER,
  part,
  pilot,
  pullRequest,
  rabbit,
  user,
  withoutFacts,
} from './support.js';

test('the builder gives valid and complete snapshots through a whole story', async () => {
  const pr = pullRequest();
  pr.published();
  expect(await pr.result()).toBe('PENDING');
  const summary = pr.comment(CODERABBIT, coderabbit.walkthrough());
  pr.review(CODERABBIT, coderabbit.review(pr, { actionable: 1, nitpicks: [{}] }));
  const thread = pr.thread(CODERABBIT, coderabbit.inline());
  expect(await pr.result()).toBe('SUGGESTIONS count=1');
  pr.answer(thread, AUTHOR);
  expect(await pr.result()).toBe('NITPICKS count=1');
  pr.forcePush({ 'src/cart.ts': numbered({ 1: 'const total = cents(prices);' }) });
  pr.edit(summary, coderabbit.clean(pr));
  pr.status(CODERABBIT, 'CodeRabbit', 'success', 'Review completed').react(AUTHOR, 'EYES');
  const { result, missing } = await pr.judge();
  expect(result).toBe('CLEAN');
  expect(isComplete(missing)).toBe(true);
  expect(Snapshot.parse(pr.snapshot())).toEqual(pr.snapshot());
});

describe('facts that cost a request', () => {
  const NONE = { permissions: [], histories: [], patches: {}, checkRuns: [], renames: false };
  const API = 'ERROR reason=api';
  const CARRY = { 'carry-over': 'true' };

  /** A test: with none of those facts read, the story gives `result`, and asks for what `tell` returns. */
  const lacking =
    (result, tell, inputs = {}) =>
    async () => {
      const pr = pullRequest();
      const wanted = await tell(pr);
      const { missing, ...judgement } = await judged(withoutFacts(pr.snapshot()), inputs);
      expect([judgement.result, missing]).toEqual([result, { ...NONE, ...wanted }]);
      expect(isComplete(missing)).toBe(Object.keys(wanted).length === 0);
    };

  test(
    'a small, reviewed pull request needs none',
    lacking(
      'CLEAN',
      (pr) => {
        rabbit.reviews(pr, part.finding());
        pr.comment(OUTSIDER, 'Thanks for fixing /interlock support.');
        pr.state.files[0].isRenamed = true;
        return {};
      },
      { 'block-on': 'low' },
    ),
  );
  test(
    'a permission that was not read makes no decider',
    lacking('UNREPLIED count=1', (pr) => {
      pr.reply(pr.resolve(rabbit.finds(pr), null), user('Maintainer'));
      pr.approve();
      return { permissions: ['maintainer'] };
    }),
  );
  test(
    'a login that every object has is looked up like any other',
    lacking('UNREPLIED count=1', (pr) => {
      pr.reply(pr.resolve(rabbit.finds(pr), null), user('constructor'));
      return { permissions: ['constructor'] };
    }),
  );
  test(
    'a review that says its author can push saves the look-up',
    lacking('CLEAN', (pr) => {
      pr.answer(rabbit.finds(pr));
      pr.approve().authorCanPush = true;
      return {};
    }),
  );
  test(
    'a bot that can push does not make a writer of its namesake',
    lacking('UNREPLIED count=1', (pr) => {
      pr.reply(pr.resolve(rabbit.finds(pr), null), MAINTAINER);
      pr.approve(bot('maintainer')).authorCanPush = true;
      return { permissions: ['maintainer'] };
    }),
  );
  test(
    'a review that says its author cannot push makes no decider',
    lacking(
      'PENDING',
      (pr) => {
        pr.approve(OUTSIDER);
        return { permissions: ['outsider'] };
      },
      { reviewers: 'maintainer' },
    ),
  );
  test(
    'being able to push does not make an admin',
    lacking(
      'UNREPLIED count=1',
      (pr) => {
        pr.reply(pr.resolve(rabbit.finds(pr), null), ADMIN);
        pr.approve(ADMIN).authorCanPush = true;
        return { permissions: ['admin'] };
      },
      { deciders: 'admins' },
    ),
  );
  test(
    'a permission that was not read brings no timeout forward',
    lacking('PENDING', (pr) => {
      pr.published();
      pr.wait(900).comment(MAINTAINER, '@coderabbitai review');
      return { permissions: ['maintainer'] };
    }),
  );
  test(
    'a permission that was not read does not hold a clean pull request',
    lacking('CLEAN', (pr) => {
      rabbit.clean(pr);
      pr.comment(OUTSIDER, '/interlock recheck');
      return { permissions: ['outsider'] };
    }),
  );
  test(
    "a summary's history that was not read is no pass",
    lacking(API, (pr) => {
      rabbit.starts(pr);
      return { histories: [rabbit.clean(pr).url] };
    }),
  );
  test(
    "another bot's summary needs no history",
    lacking(
      'CLEAN',
      (pr) => {
        rabbit.starts(pr);
        rabbit.clean(pr);
        pr.answer(pr.thread(CODERABBIT, 'A leak.'));
        pilot.clean(pr);
        return {};
      },
      { ...BY_COPILOT, deciders: 'maintainer' },
    ),
  );
  test(
    'an edited review whose history was not read is no pass',
    lacking('UNREAD format=edited', (pr) => ({
      histories: [pr.edit(rabbit.reviews(pr), 'Fine.', AUTHOR).url],
    })),
  );
  test(
    'a patch that was not read lapses no finding',
    lacking('NITPICKS count=1', (pr) => {
      const { commit } = rabbit.reviews(pr, part.finding());
      change(pr, { 2: 'handle.close();' });
      rabbit.clean(pr);
      return { patches: { [commit]: ['src/cart.ts'], [pr.head]: ['src/cart.ts'] } };
    }),
  );
  test(
    'no patch is wanted while the reviewer has not finished a later commit',
    lacking('PENDING', (pr) => {
      rabbit.reviews(pr, part.finding());
      rabbit.clean(pr);
      pr.push();
      return {};
    }),
  );
  test(
    'a patch that was not read carries no review over',
    lacking(
      'PENDING',
      (pr) => {
        rabbit.clean(pr);
        return { patches: { [pr.head]: [], [pr.push()]: [] } };
      },
      CARRY,
    ),
  );
  test(
    'a patch that was not read does not drop a carried risk',
    lacking(
      API,
      (pr) => {
        const { commit } = pilot.doubts(pr);
        pr.push();
        pilot.clean(pr);
        return { patches: { [commit]: [], [pr.head]: [] } };
      },
      { ...BY_COPILOT, ...CARRY },
    ),
  );
  test(
    'a rename that was not looked up hides no change of configuration',
    lacking(API, (pr) => {
      pr.state.files[0].isRenamed = true;
      rabbit.reviews(pr, part.info(part.filtered('a.lock')));
      return { renames: true };
    }),
  );

  test("an earlier commit's check runs that were not read are no pass", async () => {
    const pr = pullRequest();
    const old = pr.head;
    pr.push();
    bugbotCheck(pr);
    pr.state.earlierCheckRuns = {};
    expect(await pr.judge({ ...BY_BUGBOT, ...CARRY })).toMatchObject({
      result: API,
      missing: { checkRuns: [old] },
    });
    expect((await pr.judge({ ...BY_CODEX, ...CARRY })).missing).toEqual(NONE);
  });
});

test.each([
  ['nobody', () => {}, []],
  [
    'a reviewer that has answered',
    (pr) => {
      pilot.refuses(pr);
      pilot.clean(pr);
    },
    [['copilot', false]],
  ],
  [
    'a reviewer that only declined',
    (pr) => {
      rabbit.refuses(pr);
      pr.review(CODERABBIT);
    },
    [['coderabbit', true]],
  ],
  ['a reviewer with only a check run', (pr) => bugbotCheck(pr), [['bugbot', false]]],
  [
    'a reviewer with only a review that says nothing',
    (pr) => {
      pr.review(BUGBOT);
      pr.approve();
    },
    [['bugbot', false]],
  ],
  [
    'a reviewer with only a comment that says nothing',
    (pr) => {
      for (const by of [CODERABBIT, AUTHOR]) pr.comment(by, 'Hello.');
    },
    [['coderabbit', false]],
  ],
  [
    'not an account that does other work',
    (pr) => {
      for (const by of [ACTIONS, BUGBOT, bot('claude', 209825114)]) pr.comment(by, 'Hello.');
      pr.review(ACTIONS);
    },
    [],
  ],
])('who has been at work: %s', async (_, tell, expected) => {
  const pr = pullRequest();
  tell(pr);
  const { settings } = await pr.judge();
  expect(findActiveReviewers(pr.snapshot(), settings).map(Object.values)).toEqual(expected);
});
