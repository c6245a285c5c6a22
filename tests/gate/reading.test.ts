import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  AUTHOR,
  bot,
  BUGBOT,
  bugbotCheck,
  BY_BUGBOT,
  BY_CODEX,
  BY_COPILOT,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  COPILOT,
  copilot,
  dex,
  dismissAll,
  fold,
  gives,
  MAINTAINER,
  NEW_LAYOUT,
  openIn,
  OUTSIDER,
  ownReview,
  part,
  pilot,
  pullRequest,
  rabbit,
  user,
} from './support.js';

const QUOTA = 'NOT_REVIEWED reason=quota';

describe('who a reviewer is', () => {
  const onServer = (by) => (pr) => {
    pr.state.isEnterpriseServer = true;
    pr.comment(by, coderabbit.clean(pr));
  };
  test(
    "a person with the reviewer's login proves nothing",
    gives('PENDING', (pr) => pr.comment(user('coderabbitai', CODERABBIT.id), coderabbit.clean(pr))),
  );
  test(
    "a bot with the reviewer's login and another id proves nothing",
    gives('PENDING', (pr) => pr.comment(bot('coderabbitai', 5), coderabbit.clean(pr))),
  );
  test(
    'a deleted account proves nothing',
    gives('PENDING', (pr) => pr.comment(null, coderabbit.clean(pr))),
  );
  test(
    'a renamed reviewer is known by its id',
    gives('CLEAN', (pr) => pr.comment(bot('rabbit', CODERABBIT.id), coderabbit.clean(pr))),
  );
  test(
    'on an Enterprise Server the exact login stands in for the id',
    gives('CLEAN', onServer(bot('CodeRabbitAI', 5))),
  );
  test(
    "on an Enterprise Server github.com's id proves nothing",
    gives('PENDING', onServer(bot('coderabbitai-2', CODERABBIT.id))),
  );
  test(
    'on an Enterprise Server a person with the login proves nothing',
    gives('PENDING', onServer(user('coderabbitai'))),
  );
  test(
    "another app's check run of the same name proves nothing",
    gives(
      'PENDING',
      (pr) => {
        bugbotCheck(pr, undefined, bot('cursor', 5, 6));
        bugbotCheck(pr).app = null;
      },
      BY_BUGBOT,
    ),
  );
  test(
    "another check run of the reviewer's app proves nothing",
    gives(
      'PENDING',
      (pr) => {
        bugbotCheck(pr).name = 'Cursor Autofix';
      },
      BY_BUGBOT,
    ),
  );
  test(
    "the reviewer's own check run is proof where it states the result",
    gives('CLEAN', (pr) => bugbotCheck(pr), BY_BUGBOT),
  );
  test(
    'on an Enterprise Server an app is known by its slug',
    gives(
      'CLEAN',
      (pr) => {
        pr.state.isEnterpriseServer = true;
        bugbotCheck(pr, undefined, bot('cursor', 5, 6));
      },
      BY_BUGBOT,
    ),
  );
  test(
    'a status counts only from the reviewer and in its context',
    gives('CLEAN', (pr) => {
      rabbit.clean(pr);
      pr.status(ACTIONS, 'CodeRabbit', 'pending').status(CODERABBIT, 'Other', 'pending');
    }),
  );
  test(
    "a person's reaction is no sign of work",
    gives(
      'CLEAN',
      (pr) => {
        dex.clean(pr);
        pr.react(AUTHOR, 'EYES');
      },
      BY_CODEX,
    ),
  );
  test('a declared reviewer keeps its id on an Enterprise Server', async () => {
    const resultBy = (id) => {
      const pr = pullRequest();
      pr.state.isEnterpriseServer = true;
      pr.state.settingsFile =
        'reviewers: [house]\ndeclared-reviewers:\n  house: { account-id: 77, writes: review, clean: All is well here }';
      pr.review(bot('house', id), 'All is well here');
      return pr.result();
    };
    expect([await resultBy(77), await resultBy(78)]).toEqual(['CLEAN', 'PENDING']);
  });
  test(
    'an app whose id is not known goes by its slug',
    gives(
      'PENDING',
      (pr) => {
        pr.check(bot('other'), 'Sourcery review', {
          conclusion: 'skipped',
          summary: 'Rate limit reached',
        });
      },
      { reviewers: 'sourcery' },
    ),
  );
  test(
    'the account for `interlock review` goes by its login',
    gives('CLEAN', (pr) => pr.review(ACTIONS, ownReview(pr)), { reviewers: 'interlock' }),
  );
});

describe('which commit evidence is about', () => {
  test(
    'a review of an earlier commit is no completion',
    gives('PENDING', (pr) => {
      rabbit.clean(pr);
      rabbit.claims(pr, 0);
      pr.push();
    }),
  );
  test(
    'a review of an earlier commit that is posted late is no completion',
    gives(
      'PENDING',
      (pr) => {
        const commit = pr.head;
        pr.push();
        pilot.clean(pr, { commit });
      },
      BY_COPILOT,
    ),
  );
  test(
    'a clean review that names no commit is no completion',
    gives('PENDING', (pr) => pilot.clean(pr, { commit: null }), BY_COPILOT),
  );
  test(
    'a clean comment that names no commit is no completion',
    gives(
      'PENDING',
      (pr) => pr.comment(CODEX, "Codex Review: Didn't find any major issues."),
      BY_CODEX,
    ),
  );
  test(
    'a clean comment that names no commit does not end the work',
    gives(
      'PENDING',
      (pr) => {
        dex.clean(pr);
        pr.react(CODEX, 'EYES').comment(CODEX, "Codex Review: Didn't find any major issues.");
      },
      BY_CODEX,
    ),
  );
  test(
    'a thumbs-up alone is no completion',
    gives('PENDING', (pr) => pr.react(CODEX, 'THUMBS_UP'), BY_CODEX),
  );
  test(
    'a green vendor check alone is no completion',
    gives('PENDING', (pr) => {
      rabbit.check(pr);
      pr.status(CODERABBIT, 'CodeRabbit', 'success', 'Review completed');
    }),
  );
  test(
    'an empty review is no completion',
    gives('PENDING', (pr) => pr.review(CODERABBIT)),
  );
  test('the first digits of the head bind to it', gives('CLEAN', dex.clean, BY_CODEX));
  test(
    'fewer than seven digits bind to nothing',
    gives(
      'PENDING',
      (pr) => pr.comment(CODEX, dex.state(pr.head.slice(0, 6), 'completed')),
      BY_CODEX,
    ),
  );
  test.each([
    [
      'digits that also fit an earlier commit bind to nothing',
      (pr, twin) => pr.state.commits.unshift({ ...pr.state.commits[0], sha: twin }),
    ],
    [
      'digits that also fit a commit that was pushed away bind to nothing',
      (pr, twin) => pr.event('force-push', { before: twin }),
    ],
    [
      'digits that also fit a commit that was reviewed bind to nothing',
      (pr, twin) => pr.review(MAINTAINER, '', { commit: twin }),
    ],
  ])('%s', (_, addTwin) =>
    gives(
      'PENDING',
      (pr) => {
        addTwin(pr, pr.head.slice(0, 10).padEnd(40, '0'));
        dex.clean(pr);
      },
      BY_CODEX,
    )(),
  );
  test(
    'a pending review is no completion',
    gives('PENDING', (pr) => pilot.clean(pr, { state: 'PENDING' }), BY_COPILOT),
  );
  test(
    'a dismissed review is no completion',
    gives('PENDING', (pr) => pilot.clean(pr, { state: 'DISMISSED' }), BY_COPILOT),
  );
  test(
    "a dismissed review's findings stand",
    gives('NITPICKS count=1', (pr) => {
      rabbit.reviews(pr, part.finding()).state = 'DISMISSED';
      rabbit.clean(pr);
    }),
  );
  test(
    'a thread that was never submitted does not hold',
    gives('CLEAN', (pr) => {
      rabbit.clean(pr);
      pr.thread(CODERABBIT, 'A draft.').comments[0].isPending = true;
      pr.thread(CODERABBIT, 'Gone.').comments = [];
    }),
  );
  test(
    'a comment is not voided by a review that has the same number',
    gives('CLEAN', (pr) => {
      pr.review(CODERABBIT, '', { state: 'DISMISSED' }).id = rabbit.clean(pr).id;
    }),
  );

  const moved = (gap) => (pr) => {
    const approval = pr.approve(CODERABBIT);
    approval.commit = pr.wait(gap).forcePush();
  };
  test('an approval that a rebase moved to the head is no completion', gives('PENDING', moved(0)));
  test('an approval in the same second as a rebase is no completion', gives('PENDING', moved(-1)));
  test(
    'an approval after the rebase is a completion',
    gives('CLEAN', (pr) => {
      pr.forcePush();
      pr.approve(CODERABBIT);
    }),
  );
  test(
    'an approval is not voided by other events',
    gives('CLEAN', (pr) => {
      pr.approve(CODERABBIT);
      pr.event('reopened');
    }),
  );
  test(
    'a commented review survives a force-push back to its commit',
    gives(
      'CLEAN',
      (pr) => {
        pilot.clean(pr);
        pr.event('force-push', { before: 'a'.repeat(40) });
      },
      BY_COPILOT,
    ),
  );
  test(
    'an approval does not survive a force-push away and back',
    gives('PENDING', (pr) => {
      pr.approve(CODERABBIT);
      pr.event('force-push', { before: pr.head }).event('force-push', { before: 'a'.repeat(40) });
    }),
  );

  test('the proof names the reviewer, the commit and the post', async () => {
    const pr = pullRequest();
    pilot.clean(pr);
    const { url } = pilot.clean(pr);
    expect((await pr.judge(BY_COPILOT)).verdict).toEqual({
      word: 'CLEAN',
      proofs: [{ by: 'reviewer', reviewer: 'copilot', commit: pr.head, url }],
    });
  });

  /** The head gets the first digits of a commit that a force-push has dropped without a trace. */
  const forged = (pr, say) => {
    const meant = pr.head;
    say(pr);
    pr.push();
    pr.forcePush();
    pr.state.pull.head = pr.state.commits[0].sha = meant.slice(0, 10).padEnd(40, '0');
  };
  test(
    'a later head that shares its first digits with a reviewed commit is not reviewed',
    gives('PENDING', (pr) => forged(pr, dex.clean), BY_CODEX),
  );
  test(
    'a later head that shares its first digits with a vouched commit is not vouched for',
    gives(
      'PENDING',
      (pr) => {
        forged(pr, () =>
          pr.comment(MAINTAINER, `/interlock reviewed ${pr.head.slice(0, 7)} read it`),
        );
        pr.state.pull.headSeenAt = null;
      },
      { reviewers: 'maintainer' },
    ),
  );
  test(
    'the first digits bind in the second of the force-push',
    gives(
      'CLEAN',
      (pr) => {
        pr.forcePush();
        dex.clean(pr.wait(-1));
      },
      BY_CODEX,
    ),
  );
  test(
    'the first digits still bind after a force-push back to their commit',
    gives(
      'CLEAN',
      (pr) => {
        dex.clean(pr);
        pr.event('force-push');
      },
      BY_CODEX,
    ),
  );
  test(
    'a later clean comment that names no commit undoes nothing',
    gives(
      'CLEAN',
      (pr) => {
        dex.clean(pr);
        pr.comment(CODEX, "Codex Review: Didn't find any major issues.");
      },
      BY_CODEX,
    ),
  );
  test(
    'a clean comment that names no commit lifts no unread file',
    gives(
      'NITPICKS count=2',
      (pr) => {
        pilot.skims(pr, 1);
        pilot.clean(pr, { commit: null });
      },
      BY_COPILOT,
    ),
  );
  test('the evidence lists each revision once, oldest first', async () => {
    const pr = pullRequest();
    rabbit.refuses(pr);
    rabbit.reviews(pr);
    rabbit.starts(pr);
    pr.status(CODERABBIT, 'CodeRabbit', 'pending');
    rabbit.check(pr, false);
    rabbit.clean(pr);
    const [{ statements: evidence }] = (await pr.judge()).readings;
    expect(
      evidence
        .filter(({ signal }) => signal.is !== 'nothing')
        .map(({ source, signal, isOverwritten }) => [source.surface, signal.is, isOverwritten]),
    ).toEqual([
      ['comment', 'refused', true],
      ['review', 'finished', false],
      ['status', 'working', false],
      ['check', 'working', false],
      ['comment', 'finished', false],
    ]);
  });
});

describe('a change of the base branch', () => {
  test(
    'a new base voids an earlier completion',
    gives('PENDING', (pr) => {
      rabbit.clean(pr);
      pr.event('base-change');
    }),
  );
  test(
    'a check run from before the pull request was opened is no completion',
    gives(
      'PENDING',
      (pr) => {
        bugbotCheck(pr);
        pr.state.pull.createdAt = pr.wait(1).now;
      },
      BY_BUGBOT,
    ),
  );
  test(
    'a check run from the second in which it was opened is one',
    gives(
      'CLEAN',
      (pr) => {
        bugbotCheck(pr);
        pr.state.pull.createdAt = pr.now;
      },
      BY_BUGBOT,
    ),
  );
  test(
    'a new base voids a completion of the same second',
    gives('PENDING', (pr) => {
      rabbit.clean(pr);
      pr.wait(-1).event('base-change');
    }),
  );
  test(
    'editing an old review does not renew it after a new base',
    gives(
      'PENDING',
      (pr) => {
        const review = pilot.clean(pr);
        pr.event('base-change').edit(review, copilot.clean());
      },
      BY_COPILOT,
    ),
  );
  test(
    'a new base voids a dismissed unknown layout',
    gives(
      'PENDING',
      async (pr) => {
        pilot.mumbles(pr);
        await dismissAll(pr, BY_COPILOT);
        pr.event('base-change');
      },
      BY_COPILOT,
    ),
  );
  test(
    'a new base clears no finding',
    gives('NITPICKS count=1', (pr) => {
      rabbit.reviews(pr, part.finding());
      rabbit.clean(pr.event('base-change'));
    }),
  );
  test(
    'a later completion counts',
    gives('CLEAN', (pr) => {
      rabbit.clean(pr);
      rabbit.clean(pr.event('base-change'));
    }),
  );
  test(
    'a spent quota is still spent',
    gives(QUOTA, (pr) => {
      rabbit.refuses(pr);
      pr.event('base-change');
    }),
  );

  test('a full review is asked for until there has been one', async () => {
    const pr = pullRequest();
    const needsFull = async () => (await pr.judge()).statuses[0].needsFullReview;
    pr.review(CODERABBIT, '', { state: 'DISMISSED' });
    expect(await needsFull()).toBe(false);
    rabbit.reviews(pr);
    rabbit.starts(pr.event('base-change'));
    expect(await needsFull()).toBe(true);
    rabbit.clean(pr);
    pr.push();
    rabbit.starts(pr);
    expect(await needsFull()).toBe(false);
  });
});

describe('work in progress', () => {
  test.each([
    ['a running check overrides an older completion', (pr) => rabbit.check(pr, false)],
    [
      'a pending status overrides an older completion',
      (pr) => pr.status(CODERABBIT, 'CodeRabbit', 'pending'),
    ],
    ['an in-progress banner overrides an older completion', rabbit.starts],
    [
      'work that starts in the same second overrides a completion',
      (pr) => rabbit.check(pr.wait(-1), false),
    ],
  ])('%s', (_, start) =>
    gives('PENDING', (pr) => {
      rabbit.reviews(pr);
      start(pr);
    })(),
  );
  test(
    "Codex's eyes override an older completion",
    gives(
      'PENDING',
      (pr) => {
        dex.clean(pr);
        pr.react(CODEX, 'EYES');
      },
      BY_CODEX,
    ),
  );
  test(
    'the latest sign of work is the one that counts',
    gives('PENDING', (pr) => {
      rabbit.check(pr, false);
      rabbit.reviews(pr);
      rabbit.starts(pr);
    }),
  );
  test(
    'work overrides an older refusal',
    gives('PENDING', (pr) => {
      rabbit.refuses(pr);
      rabbit.check(pr, false);
    }),
  );
  test(
    'a later completion ends the work',
    gives('CLEAN', (pr) => {
      rabbit.check(pr, false);
      rabbit.clean(pr);
    }),
  );
  test(
    'a later refusal ends the work',
    gives(QUOTA, (pr) => {
      rabbit.check(pr, false);
      rabbit.refuses(pr);
    }),
  );
  test(
    'a later unknown layout ends the work',
    gives('UNREAD format=layout', (pr) => {
      rabbit.check(pr, false);
      pr.review(CODERABBIT, 'All done.');
    }),
  );
  test(
    'work on an earlier commit is none on the head',
    gives('CLEAN', (pr) => {
      const old = { base: pr.base, head: pr.head };
      pr.push();
      rabbit.reviews(pr);
      rabbit.summarise(pr, coderabbit.inProgress(old));
    }),
  );
  test(
    'an abandoned check run gives way to its successor',
    gives('CLEAN', (pr) => {
      rabbit.reviews(pr);
      rabbit.check(pr, false);
      rabbit.check(pr);
      pr.state.checkRuns.reverse();
    }),
  );
  test(
    "an earlier check run's claim stands beside its successor",
    gives(
      'MISCOUNT claimed=1 counted=0',
      (pr) => {
        bugbotCheck(pr, 'found 1 potential issue');
        bugbotCheck(pr);
      },
      BY_BUGBOT,
    ),
  );
  test(
    'a check run speaks as of its end',
    gives(
      'CLEAN',
      (pr) => {
        const run = bugbotCheck(pr);
        run.completedAt = pr.event('base-change').wait(1).now;
      },
      BY_BUGBOT,
    ),
  );
  test(
    'a completion that the reviewer has overwritten is gone',
    gives('PENDING', (pr) => {
      rabbit.clean(pr);
      rabbit.summarise(pr, coderabbit.walkthrough());
    }),
  );
});

describe('refusals', () => {
  const asked = (result, by, body = '@codex review') =>
    gives(
      result,
      (pr) => {
        dex.refuses(pr);
        pr.comment(by, body);
      },
      BY_CODEX,
      { author: user('visitor') },
    );
  test(
    'a refusal with no commit applies when it is newer than the head',
    gives(QUOTA, dex.refuses, BY_CODEX),
  );
  test(
    'a refusal of the same second as the head applies',
    gives(QUOTA, (pr) => dex.refuses(pr.wait(-1)), BY_CODEX),
  );
  test(
    'a refusal with no commit lapses with a push',
    gives(
      'PENDING',
      (pr) => {
        dex.refuses(pr);
        pr.push();
      },
      BY_CODEX,
    ),
  );
  test(
    'a refusal lapses with a force-push to a commit that GitHub had seen',
    gives(
      'PENDING',
      (pr) => {
        dex.refuses(pr);
        pr.event('force-push');
      },
      BY_CODEX,
    ),
  );
  test(
    'a commit dated in the future does not hide a refusal',
    gives(
      QUOTA,
      (pr) => {
        pr.state.pull.headSeenAt = null;
        pr.state.commits[0].committedAt = '2099-01-01T00:00:00Z';
        dex.refuses(pr);
      },
      BY_CODEX,
    ),
  );
  test(
    'a refusal of an earlier commit does not apply',
    gives('PENDING', (pr) => {
      rabbit.refuses(pr);
      pr.push();
    }),
  );
  test(
    'a refusal does not undo a finished review',
    gives(
      'CLEAN',
      (pr) => {
        pilot.clean(pr);
        pilot.refuses(pr);
      },
      BY_COPILOT,
    ),
  );
  test("a decider's request overrides a refusal", asked('PENDING', MAINTAINER));
  test("the author's request overrides a refusal", asked('PENDING', user('visitor')));
  test("Interlock's request overrides a refusal", asked('PENDING', ACTIONS));
  test("an outsider's request does not", asked(QUOTA, OUTSIDER));
  test('a quoted request does not', asked(QUOTA, MAINTAINER, '> @codex review\n\nShould we?'));
  test('a request to another reviewer does not', asked(QUOTA, MAINTAINER, '@coderabbitai review'));
  test(
    'a request that was meant for another head does not',
    asked(QUOTA, ACTIONS, '@codex review\n\n<!-- interlock:request head=abc123 -->'),
  );
  test(
    'a request below other words does',
    asked('PENDING', MAINTAINER, 'The quota is back.\n\n@codex review'),
  );
  test(
    'a refusal in the second of a request answers it',
    gives(
      QUOTA,
      (pr) => {
        pr.comment(AUTHOR, '@codex review');
        dex.refuses(pr.wait(-1));
      },
      BY_CODEX,
    ),
  );
  test.each([
    [
      'a request under Reviewers overrides a refusal',
      'PENDING',
      'review-request',
      { subject: COPILOT },
    ],
    ['a request to a person does not', QUOTA, 'review-request', { subject: MAINTAINER }],
    [
      "another bot's request does not",
      QUOTA,
      'review-request',
      { subject: COPILOT, by: bot('assigner') },
    ],
    ['another kind of event does not', QUOTA, 'reopened', { subject: COPILOT }],
  ])('%s', (_, result, type, details) =>
    gives(
      result,
      (pr) => {
        pilot.refuses(pr);
        pr.event(type, details);
      },
      BY_COPILOT,
    )(),
  );

  const skips = (pr) =>
    pr.review(COPILOT, "Copilot wasn't able to review any files in this pull request.");
  test('a skip is a refusal', gives('NOT_REVIEWED reason=skipped', skips, BY_COPILOT));
  test.each(['ready', 'base-change'])('a skip lapses with the event %s', (type) =>
    gives(
      'PENDING',
      (pr) => {
        skips(pr);
        pr.event(type);
      },
      BY_COPILOT,
    )(),
  );
  test(
    'a skip in the second of being marked ready stands',
    gives('NOT_REVIEWED reason=skipped', (pr) => skips(pr.event('ready').wait(-1)), BY_COPILOT),
  );
  test(
    'the latest refusal gives the reason',
    gives(
      QUOTA,
      (pr) => {
        skips(pr);
        pilot.refuses(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'an unknown layout after a refusal is what holds',
    gives(
      'UNREAD format=layout',
      (pr) => {
        pilot.mumbles(pr);
        pilot.refuses(pr);
        pilot.mumbles(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a refusal after an unknown layout is what holds',
    gives(
      QUOTA,
      (pr) => {
        pilot.mumbles(pr);
        pilot.refuses(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'editing an old refusal does not make it the latest',
    gives(
      QUOTA,
      (pr) => {
        const old = skips(pr);
        pilot.refuses(pr);
        pr.edit(old, old.body);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a refusal in the second of an unknown layout is what holds',
    gives(
      QUOTA,
      (pr) => {
        pilot.refuses(pr);
        pilot.mumbles(pr.wait(-1));
      },
      BY_COPILOT,
    ),
  );
});

describe('bodies that a person edited', () => {
  const purged = (post) => {
    post.history.at(-1).body = null;
    return post;
  };
  test(
    'a ticked box changes nothing',
    gives('CLEAN', (pr) =>
      pr.edit(rabbit.clean(pr), `${coderabbit.clean(pr)}\n\n- [x] Docstrings`, AUTHOR),
    ),
  );
  test(
    'line ends in the history need not match',
    gives('CLEAN', (pr) => {
      pr.edit(rabbit.clean(pr), 'One\nTwo', AUTHOR).history[0].body = 'One\r\nTwo\r\n';
    }),
  );
  test(
    'a person cannot edit a completion in',
    gives('PENDING', (pr) => pr.edit(rabbit.starts(pr), coderabbit.clean(pr), MAINTAINER)),
  );
  test(
    'a person cannot edit a finding out',
    gives('NITPICKS count=1', (pr) =>
      pr.edit(rabbit.reviews(pr, part.finding()), coderabbit.review(pr), MAINTAINER),
    ),
  );
  test(
    'another bot cannot edit a finding out',
    gives('NITPICKS count=1', (pr) =>
      pr.edit(rabbit.reviews(pr, part.finding()), coderabbit.review(pr), ACTIONS),
    ),
  );
  test(
    'a deleted account cannot have edited a finding out',
    gives('NITPICKS count=1', (pr) =>
      pr.edit(rabbit.reviews(pr, part.finding()), coderabbit.review(pr), null),
    ),
  );
  test(
    "a person's edit does not renew a completion after a new base",
    gives('PENDING', (pr) => {
      const summary = rabbit.clean(pr);
      pr.event('base-change').edit(summary, `${summary.body} `, AUTHOR);
    }),
  );
  test(
    "the reviewer's latest revision is the one that is read",
    gives('CLEAN', (pr) => {
      rabbit.starts(pr);
      pr.edit(rabbit.clean(pr), 'Gone.', AUTHOR);
    }),
  );
  test(
    'a purged revision is unread, never clean',
    gives('UNREAD format=edited', (pr) =>
      purged(pr.edit(rabbit.starts(pr), coderabbit.clean(pr), AUTHOR)),
    ),
  );
  test(
    'a purged review is unread, never clean',
    gives(
      'UNREAD format=edited',
      (pr) => purged(pr.edit(pilot.doubts(pr), copilot.clean(), AUTHOR)),
      BY_COPILOT,
    ),
  );
  test(
    "a history that does not end in today's body is not relied on",
    gives('UNREAD format=edited', (pr) => {
      pr.edit(rabbit.clean(pr), 'Edited.', AUTHOR).history[0].body = 'Changed one line';
    }),
  );
  test(
    "a history with none of the reviewer's revisions is unread",
    gives('UNREAD format=edited', (pr) => {
      pr.edit(rabbit.clean(pr), 'Edited.', AUTHOR).history.pop();
    }),
  );
  test(
    'a summary from before the head whose history is empty is unread, not awaited',
    gives('UNREAD format=edited', (pr) => {
      rabbit.clean(pr);
      pr.push();
      pr.edit(rabbit.clean(pr), 'Edited.', AUTHOR).history = [];
    }),
  );
  test(
    'dismissing text that was lost before the head supplies no completion',
    gives('PENDING', async (pr) => {
      const summary = rabbit.clean(pr);
      pr.push();
      purged(pr.edit(summary, coderabbit.clean(pr), AUTHOR));
      await dismissAll(pr);
    }),
  );
  test(
    'a push does not lift the hold on text that was edited away',
    gives('UNREAD format=edited', (pr) => {
      purged(pr.edit(rabbit.reviews(pr, part.finding()), 'Fine.', AUTHOR));
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'dismissing text that was edited away lasts',
    gives('CLEAN', async (pr) => {
      purged(pr.edit(pr.comment(CODERABBIT, 'Hello.'), 'Fine.', AUTHOR));
      await dismissAll(pr);
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    "a person cannot edit a thread's severity down",
    gives(
      'SUGGESTIONS count=1',
      (pr) =>
        pr.edit(rabbit.finds(pr).comments[0], coderabbit.inline({ severity: 'Minor' }), AUTHOR),
      { 'block-on': 'high' },
    ),
  );
  test('a thread whose text is gone has no severity, and holds', async () => {
    const pr = pullRequest();
    purged(
      pr.edit(
        rabbit.finds(pr).comments[0],
        coderabbit.inline({ severity: 'Minor', title: 'Now' }),
        AUTHOR,
      ),
    );
    expect(await openIn(pr, { 'block-on': 'high' })).toMatchObject([
      { severity: null, title: 'Now' },
    ]);
  });
  test('the hold says what happened, and shows the text as it is now', async () => {
    const pr = pullRequest();
    purged(pr.edit(rabbit.reviews(pr), 'Fine.', AUTHOR));
    expect(await openIn(pr)).toMatchObject([
      { title: "Someone edited this review, and the reviewer's own text is gone", quote: 'Fine.' },
    ]);
  });
  test(
    'a body whose history is empty is unread',
    gives('UNREAD format=edited', (pr) => {
      pr.edit(rabbit.reviews(pr), 'Fine.', AUTHOR).history = [];
    }),
  );
});

describe('a comment that was deleted', () => {
  const deletes = (pr, details = {}) =>
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT, ...details });
  const DELETED = 'UNREAD format=deleted';
  test(
    'deleting a summary does not take its holds away',
    gives(DELETED, (pr) => {
      rabbit.reviews(pr);
      deletes(pr);
    }),
  );
  test(
    'neither a review nor a chat makes up for a deleted summary',
    gives(DELETED, (pr) => {
      rabbit.reviews(deletes(pr.wait(-1)));
      pr.comment(CODERABBIT, 'Review triggered.');
    }),
  );
  test(
    'a summary of an earlier commit does not make up for a deleted one',
    gives(DELETED, (pr) => {
      const old = coderabbit.clean(pr);
      pr.push();
      rabbit.reviews(pr);
      deletes(pr).comment(CODERABBIT, old);
    }),
  );
  test(
    'a second deletion needs its own dismissal',
    gives(DELETED, async (pr) => {
      rabbit.reviews(pr);
      await dismissAll(deletes(pr));
      deletes(pr);
    }),
  );
  test(
    'a new summary makes up for it',
    gives('CLEAN', (pr) => rabbit.clean(deletes(pr))),
  );
  test(
    'the reviewer may delete its own',
    gives('CLEAN', (pr) => {
      rabbit.reviews(pr);
      deletes(pr, { by: CODERABBIT });
    }),
  );
  test(
    "a person's comment may be deleted",
    gives('CLEAN', (pr) => {
      rabbit.reviews(pr);
      deletes(pr, { subject: OUTSIDER }).event('review-request', { subject: CODERABBIT });
    }),
  );
  test(
    'it belongs to its commit',
    gives('CLEAN', (pr) => {
      deletes(pr).push();
      rabbit.reviews(pr);
    }),
  );
  test(
    'a summary from before a deletion does not make up for it',
    gives(DELETED, (pr) => {
      rabbit.clean(pr);
      deletes(pr);
    }),
  );
  test('the hold names who deleted it', async () => {
    expect(await openIn(deletes(pullRequest()))).toMatchObject([
      { kind: 'unknown-section', title: 'maintainer deleted a comment by CodeRabbit' },
    ]);
  });
});

describe('accounting for every section', () => {
  test(
    'a review that breaks off inside a section holds',
    gives('UNREAD format=section', (pr) =>
      rabbit.reviews(pr, '<details>\n<summary>ℹ️ Review info</summary>\n\nThe rest is'),
    ),
  );
  test(
    'a review that breaks off keeps the findings that it has',
    gives('NITPICKS count=1', (pr) =>
      rabbit.reviews(pr, part.finding(), '<details>\n<summary>ℹ️ Review info</summary>'),
    ),
  );
  test(
    'a summary that breaks off before it names a commit holds beside an approval',
    gives('UNREAD format=section', (pr) => {
      pr.approve(CODERABBIT);
      const marker = '<!-- This is an auto-generated comment: summarize by coderabbit.ai -->';
      pr.comment(CODERABBIT, `${marker}\n\n<details>\n<summary>Walkthrough</summary>\n\nThe cart`);
    }),
  );
  test(
    'a chat reply that breaks off does not hold',
    gives('CLEAN', (pr) => {
      rabbit.clean(pr);
      pr.comment(CODERABBIT, '<details>\n<summary>Analysis</summary>\n\nI ran');
    }),
  );
  test(
    'an unknown section in a summary holds if it looks like work',
    gives('UNREAD format=section', (pr) => rabbit.clean(pr, fold('Blockers (2)', 'Two of them.'))),
  );
  test('other unknown sections in a summary are drift, while they are there', async () => {
    const pr = pullRequest();
    rabbit.clean(pr, fold('A limerick', 'There once was a cart.'));
    rabbit.clean(pr, fold('A haiku', 'Cart.'), fold('A sonnet', 'Shall I.'));
    const { result, findings } = await pr.judge();
    expect(result).toBe('CLEAN');
    expect(
      findings.map(({ kind, title, disposition }) => [kind, title, disposition.state]).sort(),
    ).toEqual([
      ['format-drift', 'A haiku', 'noted'],
      ['format-drift', 'A sonnet', 'noted'],
    ]);
  });
  test('an unknown layout is one item, shown in full', async () => {
    const pr = pullRequest();
    const { body, url } = pr.review(CODERABBIT, `All done.\n\n${part.unknown()}`);
    expect(await openIn(pr)).toMatchObject([
      {
        kind: 'unknown-layout',
        quote: body,
        url,
        title: 'A review in a layout that Interlock does not know',
      },
    ]);
  });
  test('a body past a limit is one item, and a push does not lift it', async () => {
    const pr = pullRequest();
    pr.review(COPILOT, NEW_LAYOUT + ' word'.repeat(60_000));
    expect(await openIn(pr, BY_COPILOT)).toMatchObject([
      { hold: 'ERROR', pairs: { format: 'too-long' } },
    ]);
    pr.push();
    pilot.clean(pr);
    expect((await pr.judge(BY_COPILOT)).verdict).toEqual({
      word: 'ERROR',
      reason: 'limit',
      message: 'A body of more than 262144 characters cannot be read safely.',
    });
  });
  test(
    'a green check run that states no result is unread',
    gives('UNREAD format=check', (pr) => pr.check(BUGBOT, 'Cursor Bugbot'), BY_BUGBOT),
  );
  test(
    'an unknown layout holds beside a clean review',
    gives(
      'UNREAD format=layout',
      (pr) => {
        pilot.mumbles(pr);
        pilot.clean(pr);
      },
      BY_COPILOT,
    ),
  );
  test('a summary that breaks off is one item, which shows its end', async () => {
    const pr = pullRequest();
    const cut = (end) =>
      rabbit.clean(
        pr,
        part.risk('Low'),
        `<details>\n<summary>Tips</summary>\n\n${'word '.repeat(500)}${end}`,
      );
    const { body } = cut('one');
    expect(await openIn(pr)).toMatchObject([
      { kind: 'risk' },
      {
        kind: 'unknown-section',
        title: 'The text breaks off inside a section',
        quote: body.slice(-2000),
      },
    ]);
    await dismissAll(pr);
    cut('two');
    expect(await pr.result()).toBe('UNREAD format=section');
  });
});

describe("files that the reviewer's filters exclude", () => {
  const filters = (pr) => rabbit.reviews(pr, part.info(part.filtered('src/cart.ts', 'yarn.lock')));
  const OWN_FILTERS = { files: { '.coderabbit.yaml': 'filters\n', 'src/cart.ts': 'total\n' } };
  test('they are listed and do not hold', async () => {
    const pr = pullRequest();
    filters(pr);
    const listed = async () =>
      (await pr.judge()).findings.map(({ kind, path, disposition }) => [
        kind,
        path,
        disposition.state,
      ]);
    expect(await pr.result()).toBe('CLEAN');
    expect(await listed()).toEqual([
      ['filtered-file', 'src/cart.ts', 'noted'],
      ['filtered-file', 'yarn.lock', 'noted'],
    ]);
    pr.push();
    expect(await listed()).toEqual([['filtered-file', 'src/cart.ts', 'noted']]);
  });
  test('a pull request cannot filter out its own files', async () => {
    const pr = pullRequest(OWN_FILTERS);
    filters(pr);
    expect(await openIn(pr)).toMatchObject([
      {
        kind: 'configuration',
        hold: 'RISK',
        path: '.coderabbit.yaml',
        quote: 'src/cart.ts\nyarn.lock',
      },
    ]);
  });
  test(
    'an empty commit does not launder files that the pull request filtered out',
    gives(
      'RISK',
      (pr) => {
        filters(pr);
        pr.push();
        rabbit.clean(pr);
      },
      {},
      OWN_FILTERS,
    ),
  );
  test(
    "renaming the reviewer's configuration away changes it",
    gives('RISK', (pr) => {
      pr.state.files.push({ path: 'old.yaml', isRenamed: true, previousPath: '.coderabbit.yaml' });
      filters(pr);
    }),
  );
  test(
    "a change to the reviewer's configuration needs its own dismissal",
    gives(
      'RISK',
      (pr) => {
        filters(pr);
        pr.answer(rabbit.finds(pr));
      },
      { 'block-on': 'critical' },
      OWN_FILTERS,
    ),
  );
  test(
    "dismissing a change to the reviewer's configuration covers one commit",
    gives(
      'RISK',
      async (pr) => {
        filters(pr);
        await dismissAll(pr);
        pr.push();
        filters(pr);
      },
      {},
      OWN_FILTERS,
    ),
  );
  test('a change that filters nothing out passes', gives('CLEAN', rabbit.clean, {}, OWN_FILTERS));
});

test("the last write follows the reviewer's words about the head, and nobody else's", async () => {
  const pr = pullRequest();
  const inputs = { reviewers: 'coderabbit, codex' };
  let last = (await pr.judge(inputs)).lastWrite;
  const moves = async (step) => {
    step();
    const [before, { lastWrite }] = [last, await pr.judge(inputs)];
    last = lastWrite;
    return [lastWrite.at === Date.parse(pr.now), lastWrite.digest !== before.digest];
  };
  expect(await moves(() => rabbit.claims(pr, 1))).toEqual([true, true]);
  expect(await moves(() => pr.thread(CODERABBIT, coderabbit.inline()))).toEqual([true, true]);
  expect(await moves(() => (pr.state.threads[0].comments[0].id = '1'))).toEqual([true, true]);
  expect(await moves(() => pr.reply(pr.state.threads[0], CODERABBIT))).toEqual([false, false]);
  expect(await moves(() => pr.thread(AUTHOR, 'A note.'))).toEqual([false, false]);
  expect(await moves(() => pr.comment(CODEX, codex.clean({ head: 'a'.repeat(40) })))).toEqual([
    false,
    false,
  ]);
});
