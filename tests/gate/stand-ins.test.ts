import { describe, expect, test } from '@jest/globals';
import { isRequestComment, writeRequestComment } from '../../src/core/gate/completion/requests.js';
import {
  listJustAnsweredThreads,
  listReviewersToAsk,
  listAwaitedReviewers,
} from '../../src/core/gate/waiting/reviewers.js';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  bot,
  BY_CODEX,
  BY_COPILOT,
  CODERABBIT,
  CODEX,
  COPILOT,
  DEPENDABOT,
  dex,
  gives,
  MAINTAINER,
  OUTSIDER,
  part,
  pilot,
  pullRequest,
  rabbit,
  user,
} from './support.js';

const BOTH = { reviewers: 'coderabbit, copilot' };
const ANY = { ...BOTH, require: 'any' };
const FALLBACK = { fallback: 'maintainer' };
const [QUOTA, VOUCHED] = ['NOT_REVIEWED reason=quota', 'CLEAN by=maintainer'];
const timesOut = (pr) => {
  pr.published();
  return pr.wait(900);
};
const names = (members) => members.map(({ name }) => name);

describe('require', () => {
  test('all: one completion of two is no pass', gives('PENDING', rabbit.clean, BOTH));
  test('all: one refusal holds', gives(QUOTA, pilot.refuses, BOTH));
  test(
    'all: an unknown layout does not hide a reviewer that is missing',
    gives('PENDING', (pr) => pilot.mumbles(pr), BOTH),
  );
  test(
    'all: a timeout waits for a reviewer that still has time',
    gives('PENDING', (pr) => timesOut(pr).event('review-request', { subject: COPILOT }), BOTH),
  );
  test(
    'all: both finish',
    gives(
      'CLEAN',
      (pr) => {
        rabbit.clean(pr);
        pilot.clean(pr);
      },
      BOTH,
    ),
  );
  test(
    'any: one finishes',
    gives(
      'CLEAN',
      (pr) => {
        rabbit.refuses(pr);
        pilot.clean(pr);
      },
      ANY,
    ),
  );
  test(
    "any: the other reviewer's findings still hold",
    gives(
      'SUGGESTIONS count=1',
      (pr) => {
        rabbit.finds(pr);
        pr.push();
        pilot.clean(pr);
      },
      ANY,
    ),
  );
  test('any: a refusal waits for the other', gives('PENDING', rabbit.refuses, ANY));
  test(
    'any: all refuse',
    gives(
      QUOTA,
      (pr) => {
        rabbit.refuses(pr);
        pilot.refuses(pr);
      },
      ANY,
    ),
  );
  test(
    'any: one refuses and the other times out',
    gives(QUOTA, (pr) => pilot.refuses(timesOut(pr)), ANY),
  );
  test(
    'any: an unknown layout is a way through',
    gives('UNREAD format=layout', (pr) => pilot.mumbles(pr), ANY),
  );

  test('the verdict has every proof, and a status for each reviewer', async () => {
    const pr = pullRequest();
    rabbit.clean(pr);
    pilot.clean(pr);
    const { verdict, statuses } = await pr.judge({ ...BOTH, fallback: 'maintainer, copilot' });
    expect(verdict.proofs.map(({ reviewer }) => reviewer)).toEqual(['coderabbit', 'copilot']);
    expect(statuses.map(({ title, role, progress }) => [title, role, progress.state])).toEqual([
      ['CodeRabbit', 'reviewer', 'finished'],
      ['Copilot', 'reviewer', 'finished'],
      ['a maintainer', 'fallback', 'absent'],
    ]);
  });
});

describe('the maintainer as a reviewer', () => {
  const maintainer = (result, tell, pull = {}) =>
    gives(result, tell, { reviewers: 'maintainer' }, pull);
  const vouches = (pr, by = MAINTAINER, reason = 'read every line') =>
    pr.comment(by, `/interlock reviewed ${pr.head.slice(0, 7)} ${reason}`);
  test(
    'approves the head',
    maintainer(VOUCHED, (pr) => pr.approve()),
  );
  test(
    'vouches for the head, even as its author',
    maintainer(VOUCHED, (pr) => vouches(pr, AUTHOR)),
  );
  test(
    "keeps an approval through later comments and others' opinions",
    maintainer(VOUCHED, (pr) => {
      pr.approve();
      pr.review(MAINTAINER, 'Thanks.');
      pr.review(MAINTAINER, '', { state: 'PENDING' });
      pr.review(ADMIN, '', { state: 'CHANGES_REQUESTED' });
    }),
  );
  test(
    "the author's own approval is no review",
    maintainer('PENDING', (pr) => pr.approve(AUTHOR)),
  );
  test(
    "an outsider's approval is no review",
    maintainer('PENDING', (pr) => pr.approve(OUTSIDER)),
  );
  test(
    "a bot's approval is no maintainer's review",
    maintainer('PENDING', (pr) => pr.approve(ACTIONS)),
  );
  test(
    "a maintainer's comment is no approval",
    maintainer('PENDING', (pr) => pr.review(MAINTAINER, 'Looks good.')),
  );
  test(
    'an approval that was taken back is no review',
    maintainer('PENDING', (pr) => {
      pr.approve();
      pr.review(MAINTAINER, '', { state: 'CHANGES_REQUESTED' });
    }),
  );
  test(
    "a maintainer's approval of an earlier commit is no review",
    maintainer('PENDING', (pr) => {
      pr.approve();
      pr.push();
    }),
  );
  test(
    "a maintainer's approval that names no commit is no review",
    maintainer('PENDING', (pr) => {
      pr.approve().commit = null;
    }),
  );
  test(
    "a maintainer's approval that a rebase moved is no review",
    maintainer('PENDING', (pr) => {
      pr.approve().commit = pr.forcePush();
    }),
  );
  test(
    "a new base voids a maintainer's word",
    maintainer('PENDING', (pr) => {
      vouches(pr);
      pr.approve();
      pr.wait(-1).event('base-change');
    }),
  );
  test(
    'an outsider cannot vouch for a commit',
    maintainer('PENDING', (pr) => vouches(pr, OUTSIDER)),
  );
  test(
    'vouching needs a reason',
    maintainer('PENDING', (pr) => vouches(pr, MAINTAINER, '')),
  );
  test(
    'vouching covers one commit',
    maintainer('PENDING', (pr) => {
      vouches(pr);
      pr.push();
    }),
  );
  test(
    'vouching counts only where the settings name the maintainer',
    gives(QUOTA, (pr) => {
      rabbit.refuses(pr);
      vouches(pr);
    }),
  );

  test('the proof keeps who, what and why', async () => {
    const pr = pullRequest();
    const proofs = async () => (await pr.judge({ reviewers: 'maintainer' })).verdict.proofs;
    const proof = (by, reason) => [
      { by: 'maintainer', reviewer: 'maintainer', commit: pr.head, decision: { by, reason } },
    ];
    pr.approve();
    expect(await proofs()).toMatchObject(proof('maintainer', 'approved the pull request'));
    vouches(pr, ADMIN);
    expect(await proofs()).toMatchObject(proof('admin', 'read every line'));
  });
  test(
    'another command vouches for nothing',
    maintainer('PENDING', (pr) => pr.comment(MAINTAINER, `/interlock dismiss ${pr.head} read it`)),
  );
});

describe('fallback', () => {
  const approved = (result, tell, inputs = {}) =>
    gives(
      result,
      (pr) => {
        pr.approve();
        tell(pr);
      },
      { ...FALLBACK, ...inputs },
    );
  test('counts after a refusal', approved(VOUCHED, rabbit.refuses));
  test('counts after a timeout', approved(VOUCHED, timesOut));
  test(
    'keeps counting after a new request',
    approved(VOUCHED, (pr) => {
      rabbit.refuses(pr);
      pr.comment(AUTHOR, '@coderabbitai review');
    }),
  );
  test(
    'keeps counting after the refusal is overwritten',
    approved(VOUCHED, (pr) => {
      rabbit.refuses(pr);
      rabbit.starts(pr);
    }),
  );
  test(
    'keeps counting when a request follows the timeout',
    approved(VOUCHED, (pr) => timesOut(pr).wait(-1).comment(AUTHOR, '@coderabbitai review')),
  );
  test(
    'keeps counting when a review starts after the timeout',
    approved(VOUCHED, (pr) => {
      pr.published('ERROR');
      rabbit.starts(timesOut(pr));
    }),
  );
  test(
    'keeps counting where only an earlier result recalls the lapse',
    approved(VOUCHED, (pr) => {
      pr.published('CLEAN', ['coderabbit']);
      pr.published();
    }),
  );
  test(
    'is not named once the reviewer finishes after all',
    approved('CLEAN', (pr) => {
      rabbit.refuses(pr);
      rabbit.clean(pr);
    }),
  );
  test(
    'a fallback does not jump the queue',
    approved('PENDING', (pr) => {
      pr.published();
      pr.wait(899);
    }),
  );
  test(
    'a fallback does not count for a refusal of an earlier commit',
    gives(
      'PENDING',
      (pr) => {
        rabbit.refuses(pr);
        pr.push();
        pr.approve();
      },
      FALLBACK,
    ),
  );
  test(
    'a fallback does not count for a skip that has lapsed',
    approved(
      'PENDING',
      (pr) => {
        pr.review(COPILOT, "Copilot wasn't able to review any files in this pull request.");
        pr.event('ready');
      },
      BY_COPILOT,
    ),
  );
  test(
    "a fallback does not count for another reviewer's lapse",
    approved('PENDING', (pr) => pr.published('TIMEOUT', ['copilot'])),
  );
  test(
    'a fallback does not count while a finished reviewer runs again',
    approved('PENDING', (pr) => {
      pr.published();
      rabbit.clean(pr);
      rabbit.starts(pr.wait(3600));
    }),
  );
  test(
    'a fallback does not count while a reviewer that overwrote its completion runs again',
    approved(
      'PENDING',
      (pr) => {
        const summary = pr.comment(CODEX, dex.state(pr.head, 'completed'));
        pr.published('CLEAN');
        pr.published();
        pr.wait(3600).edit(summary, dex.state(pr.head, 'running'));
      },
      BY_CODEX,
    ),
  );
  test(
    'a fallback does not stand in for a reviewer that is still due',
    approved('PENDING', rabbit.refuses, BOTH),
  );
  test(
    'a fallback clears no finding',
    approved('NITPICKS count=1', (pr) => {
      rabbit.reviews(pr, part.finding());
      pr.push();
      pr.approve();
      rabbit.refuses(pr);
    }),
  );
  test(
    "a fallback's own findings hold",
    gives(
      'SUGGESTIONS count=1',
      (pr) => {
        rabbit.refuses(pr);
        dex.finds(pr);
      },
      { fallback: 'codex' },
    ),
  );
  test(
    'stands in for one of two',
    approved(
      VOUCHED,
      (pr) => {
        rabbit.refuses(pr);
        pilot.clean(pr);
      },
      BOTH,
    ),
  );
  test('stands in for either, where any will do', approved(VOUCHED, rabbit.refuses, ANY));
  test(
    'a later fallback counts as well',
    gives(
      'CLEAN by=codex',
      (pr) => {
        rabbit.refuses(pr);
        dex.clean(pr);
      },
      { fallback: 'copilot, codex' },
    ),
  );
  test(
    'the hold names the first that has not refused',
    gives(
      `${QUOTA} fallback=maintainer`,
      (pr) => {
        rabbit.refuses(pr);
        dex.refuses(pr);
      },
      { fallback: 'codex, maintainer' },
    ),
  );
  test(
    'a reviewer is not its own fallback',
    gives('TIMEOUT', timesOut, { fallback: 'coderabbit' }),
  );

  test.each([
    [
      'the time spent as a draft is no lapse',
      false,
      (pr) => {
        timesOut(pr).state.pull.isDraft = true;
      },
    ],
    [
      'a refusal of a draft is no lapse',
      false,
      (pr) => {
        rabbit.refuses(pr);
        pr.state.pull.isDraft = true;
      },
    ],
    [
      'an answer in an unknown layout is no lapse',
      false,
      (pr) => {
        pr.review(CODERABBIT, 'All done.');
        timesOut(pr);
      },
    ],
    [
      'a completion is no lapse',
      false,
      (pr) => {
        rabbit.clean(pr);
        timesOut(pr);
      },
    ],
    ['a timeout is a lapse', true, timesOut],
  ])('%s', async (_, fallbackApplies, tell) => {
    const pr = pullRequest();
    tell(pr);
    expect((await pr.judge()).statuses).toMatchObject([{ fallbackApplies }]);
  });
  test(
    'a fallback does not jump the queue where any reviewer will do',
    approved('PENDING', () => {}, ANY),
  );
  test(
    'keeps counting through a request after a result that said so',
    approved(VOUCHED, (pr) => {
      for (const verdict of ['TIMEOUT', 'NOT_REVIEWED']) pr.published(verdict);
      pr.check(ACTIONS, 'Interlock');
      timesOut(pr).comment(AUTHOR, '@coderabbitai review');
    }),
  );
  test("the verdict has the stand-in's proof before the others", async () => {
    const pr = pullRequest();
    rabbit.refuses(pr);
    pilot.clean(pr);
    pr.approve();
    expect(
      (await pr.judge({ ...BOTH, ...FALLBACK })).verdict.proofs.map(({ reviewer }) => reviewer),
    ).toEqual(['maintainer', 'copilot']);
  });
});

describe('deadlines', () => {
  const runsFrom =
    (start, seconds = 900, inputs = {}) =>
    async () => {
      const pr = pullRequest();
      start(pr);
      expect([await pr.wait(seconds - 1).result(inputs), await pr.wait(1).result(inputs)]).toEqual([
        'PENDING',
        'TIMEOUT',
      ]);
    };
  const later = (step) => (pr) => {
    pr.published();
    step(pr.wait(500));
  };
  test(
    "run from Interlock's first result",
    runsFrom((pr) => {
      pr.published();
      pr.wait(500).published();
      pr.wait(-501);
    }),
  );
  test(
    'run from its status, where it has no check run',
    runsFrom((pr) => pr.status(ACTIONS, 'interlock', 'pending')),
  );
  test(
    'last as long as `timeout`',
    runsFrom((pr) => pr.published(), 60, { timeout: '1m' }),
  );
  test(
    'last the default time under a timeout of 0',
    runsFrom((pr) => pr.published(), 900, { timeout: '0' }),
  );
  test(
    'restart with a request',
    runsFrom(later((pr) => pr.comment(AUTHOR, '@coderabbitai review'))),
  );
  test('restart with a review', runsFrom(later(rabbit.starts)));
  test('restart with a check run that has ended since', runsFrom(later(rabbit.check)));
  test.each(['ready', 'reopened', 'base-change'])('restart with the event %s', (type) =>
    runsFrom(later((pr) => pr.event(type)))(),
  );
  test(
    "do not restart with an outsider's request",
    gives('TIMEOUT', (pr) => timesOut(pr).comment(OUTSIDER, '@coderabbitai review')),
  );
  test(
    "do not start with another app's check or status of the name",
    gives('PENDING', (pr) => {
      pr.check(bot('other'), 'Interlock');
      pr.status(MAINTAINER, 'Interlock', 'pending').wait(9000);
    }),
  );
  test(
    'do not start with a workflow job of the name',
    gives('PENDING', (pr) => {
      pr.check(ACTIONS, 'Interlock', { externalId: 'a-job' });
      pr.wait(9000);
    }),
  );
  test(
    "a waiting run's TIMEOUT stands while nothing is new",
    gives('TIMEOUT', (pr) => {
      pr.published();
      pr.published('TIMEOUT', ['coderabbit']);
    }),
  );
  test(
    'a TIMEOUT from its first result stands too',
    gives('TIMEOUT', (pr) => pr.published('TIMEOUT', ['coderabbit'])),
  );
  test(
    'a request lifts a standing TIMEOUT',
    gives('PENDING', (pr) => {
      pr.published('TIMEOUT', ['coderabbit']);
      pr.comment(AUTHOR, '@coderabbitai review');
    }),
  );
  test(
    'a lapse that was no TIMEOUT is none now',
    gives('PENDING', (pr) => pr.published('NOT_REVIEWED', ['coderabbit'])),
  );
  test(
    'the wait before the first result is no timeout',
    gives(
      'PENDING',
      (pr) => {
        pr.comment(AUTHOR, '@coderabbitai review');
        pr.wait(2000).published();
        pr.approve();
      },
      FALLBACK,
    ),
  );
  test(
    'restarts in time add up to no timeout',
    gives(
      'PENDING',
      (pr) => {
        pr.published();
        rabbit.check(pr.wait(800));
        pr.wait(800).comment(AUTHOR, '@coderabbitai review');
        pr.approve();
      },
      FALLBACK,
    ),
  );

  test('a waiting run keeps its own time', async () => {
    const pr = timesOut(pullRequest());
    expect((await pr.judge({}, { waitedOut: [] })).result).toBe('PENDING');
    const fresh = pullRequest();
    expect((await fresh.judge({}, { waitedOut: ['coderabbit'] })).result).toBe('TIMEOUT');
    fresh.approve();
    expect((await fresh.judge(FALLBACK, { waitedOut: ['coderabbit'] })).result).toBe(VOUCHED);
  });
  test(
    'requests from before the first result are no gap',
    gives(
      'PENDING',
      (pr) => {
        for (const gap of [0, 1000]) pr.wait(gap).comment(AUTHOR, '@coderabbitai review');
        pr.published();
        pr.approve();
      },
      FALLBACK,
    ),
  );
  test(
    'a TIMEOUT that follows a request stands',
    gives('TIMEOUT', (pr) => {
      const run = pr.published('TIMEOUT', ['coderabbit']);
      pr.comment(AUTHOR, '@coderabbitai review');
      run.completedAt = pr.wait(5).now;
    }),
  );
});

describe('whom to ask and await', () => {
  const plan =
    (ask, wait, tell, { inputs = {}, asked = [], isRecheck = false, waitedOut = [] } = {}) =>
    async () => {
      const pr = pullRequest();
      tell(pr);
      const outcome = await pr.judge({ 'request-review': 'true', ...inputs }, { waitedOut });
      const { settings } = outcome;
      expect([
        names(listReviewersToAsk(outcome, settings, { asked, isRecheck })).join(),
        names(listAwaitedReviewers(outcome, settings)).join(),
      ]).toEqual([ask, wait]);
    };
  const nothing = () => {};
  const asks = (pr) => pr.comment(ACTIONS, writeRequestComment('@coderabbitai review', pr.head));
  const notice = (text) => (pr) =>
    pr.check(CODERABBIT, 'CodeRabbit', { conclusion: 'neutral', title: text });
  const CHAIN = { fallback: 'codex, copilot, maintainer' };
  const OFF = { 'request-review': 'false' };

  test('a reviewer that is absent', plan('coderabbit', 'coderabbit', nothing, { inputs: CHAIN }));
  test(
    'nobody is asked unless the setting is on',
    plan('', 'coderabbit', nothing, { inputs: OFF }),
  );
  test(
    'nobody is asked twice by a run',
    plan('', 'coderabbit', nothing, { asked: ['coderabbit'] }),
  );
  test(
    'nobody is asked twice for a head',
    plan('', 'coderabbit', (pr) => asks(pr.wait(-1))),
  );
  test(
    'a new head is asked for again',
    plan('coderabbit', 'coderabbit', (pr) => {
      pr.comment(AUTHOR, '@coderabbitai review');
      pr.event('review-request', { subject: CODERABBIT }).push();
    }),
  );
  test.each(['base-change', 'ready'])('a request from before the event %s is made again', (type) =>
    plan('coderabbit', 'coderabbit', (pr) => {
      asks(pr);
      pr.event(type);
    })(),
  );
  test(
    'a request in the second of that event is not',
    plan('', 'coderabbit', (pr) => asks(pr.event('ready').wait(-1))),
  );
  test(
    'a reviewer at work is only awaited',
    plan('', 'coderabbit', rabbit.starts, { isRecheck: true }),
  );
  test(
    'a reviewer that skipped is asked',
    plan('coderabbit', '', notice('Review skipped'), { inputs: { fallback: 'maintainer' } }),
  );
  test(
    'a reviewer that is paused is asked before its fallback',
    plan('coderabbit', 'codex', notice('Reviews paused'), { inputs: CHAIN }),
  );
  test('a spent quota is not asked again', plan('', '', rabbit.refuses));
  test(
    'a recheck asks a refusing reviewer again',
    plan(
      'coderabbit',
      '',
      (pr) => {
        asks(pr);
        rabbit.refuses(pr);
      },
      { isRecheck: true },
    ),
  );
  test(
    'a recheck asks again after a timeout',
    plan('coderabbit', '', asks, { isRecheck: true, waitedOut: ['coderabbit'] }),
  );
  test(
    'a maintainer is never asked',
    plan('', 'maintainer', nothing, { inputs: { reviewers: 'maintainer' } }),
  );
  test(
    'nobody is asked for a draft',
    plan('', '', (pr) => {
      pr.state.pull.isDraft = true;
    }),
  );
  test('nobody is asked once the review is complete', plan('', '', rabbit.clean, { inputs: ANY }));
  test('only those who are missing', plan('copilot', 'copilot', rabbit.clean, { inputs: BOTH }));
  test(
    'the first fallback, after a refusal',
    plan('codex', 'codex', rabbit.refuses, { inputs: CHAIN }),
  );
  test(
    'the first fallback, after a timeout',
    plan('codex', 'codex', nothing, { inputs: CHAIN, waitedOut: ['coderabbit'] }),
  );
  test(
    'a fallback is asked once',
    plan('', 'codex', rabbit.refuses, { inputs: CHAIN, asked: ['codex'] }),
  );
  test(
    'the next fallback, after one refuses',
    plan(
      'copilot',
      'copilot',
      (pr) => {
        rabbit.refuses(pr);
        dex.refuses(pr);
      },
      { inputs: CHAIN },
    ),
  );
  test(
    'the next fallback, after one times out',
    plan('copilot', 'copilot', rabbit.refuses, { inputs: CHAIN, waitedOut: ['codex'] }),
  );
  test(
    'nobody waits for a maintainer to stand in',
    plan('', '', rabbit.refuses, { inputs: FALLBACK }),
  );
  test(
    'nobody waits for a fallback that was not asked',
    plan('', '', rabbit.refuses, { inputs: { ...CHAIN, ...OFF } }),
  );
  test(
    'nobody waits for a fallback that answered in an unknown layout',
    plan(
      '',
      '',
      (pr) => {
        rabbit.refuses(pr);
        pilot.mumbles(pr);
      },
      { inputs: { fallback: 'copilot' } },
    ),
  );
  test(
    'a fallback at work is awaited unasked',
    plan(
      '',
      'codex',
      (pr) => {
        rabbit.refuses(pr);
        pr.react(CODEX, 'EYES');
      },
      { inputs: { ...CHAIN, ...OFF } },
    ),
  );

  test('Interlock knows its own request', () => {
    const pr = pullRequest();
    expect([asks(pr), pr.comment(AUTHOR, '@coderabbitai review')].map(isRequestComment)).toEqual([
      true,
      false,
    ]);
  });

  test('a resolve is awaited in open findings that a person has just answered', async () => {
    const pr = pullRequest();
    const [just, earlier, byBot, resolved, mild] = [
      'Major',
      'Major',
      'Major',
      'Major',
      'Minor',
    ].map((severity) => rabbit.finds(pr, { severity }));
    const human = pr.thread(AUTHOR, 'A note.');
    pr.thread(AUTHOR, 'Gone.').comments = [];
    const old = pr.reply(earlier, AUTHOR);
    for (const by of [CODERABBIT, null]) for (const thread of [just, byBot]) pr.reply(thread, by);
    for (const thread of [just, pr.resolve(resolved, OUTSIDER), mild, human])
      pr.reply(thread, OUTSIDER);
    const outcome = await pr.judge({ 'block-on': 'high' });
    expect(listJustAnsweredThreads(outcome, (reply) => reply !== old)).toEqual([just.id]);
  });
});

describe('exemptions', () => {
  const EXEMPT = 'CLEAN by=exemption';
  const byBot = (
    result,
    tell = () => {},
    { signedBy = 'github', author = DEPENDABOT, logins = 'dependabot[bot]' } = {},
  ) => gives(result, tell, { 'exempt-authors': logins }, { author, commit: { signedBy } });
  test('an exempt author, signed by GitHub', byBot(EXEMPT));
  test(
    'an exempt author, signed by itself',
    byBot(EXEMPT, (pr) => pr.push({}, { signedBy: DEPENDABOT }), { logins: 'Dependabot' }),
  );
  test(
    'an author who is not listed is not exempt',
    byBot('PENDING', undefined, { author: AUTHOR }),
  );
  test(
    "a person with an exempt bot's login is not exempt",
    byBot('PENDING', undefined, { author: user('dependabot') }),
  );
  test(
    "an unsigned commit in an exempt author's name is not exempt",
    byBot('PENDING', (pr) => pr.push()),
  );
  test(
    "a commit in an exempt author's name signed by someone else is not exempt",
    byBot('PENDING', (pr) => pr.push({}, { signedBy: AUTHOR })),
  );
  test(
    "someone else's commit on an exempt author's branch is not exempt",
    byBot('PENDING', (pr) => {
      pr.push({}, { by: AUTHOR, signedBy: 'github' });
      pr.push({}, { signedBy: 'github' });
    }),
  );
  test(
    'commits that GitHub did not list are not exempt',
    byBot('PENDING', (pr) => {
      pr.state.pull.commitCount = 251;
    }),
  );
  test(
    'a list of commits without the head is not exempt',
    byBot('PENDING', (pr) => {
      pr.state.pull.head = 'a'.repeat(40);
    }),
  );
  test(
    'an exemption clears no finding',
    byBot('SUGGESTIONS count=1', (pr) => {
      rabbit.finds(pr);
      pr.push({}, { signedBy: 'github' });
    }),
  );

  const touching = (result, globs, paths, tell = () => {}) =>
    gives(result, tell, globs ? { 'exempt-paths': globs } : {}, {
      files: Object.fromEntries(paths.map((path) => [path, 'text\n'])),
    });
  const renamed =
    (...from) =>
    (pr) => {
      pr.state.files.push(
        ...from.map((previousPath) => ({ path: 'docs/new.md', isRenamed: true, previousPath })),
      );
    };
  test(
    'every path is exempt',
    touching(EXEMPT, 'docs/**, **/*.md', ['docs/.hidden/a.txt', 'README.md', 'sub/.github/a.md']),
  );
  test(
    'globs as people write them',
    touching(EXEMPT, './docs/, /site/**, !', ['docs/a/b.txt', 'site/c.txt']),
  );
  test('it outweighs a refusal', touching(EXEMPT, 'docs/**', ['docs/a.md'], rabbit.refuses));
  test('a rename within exempt paths', touching(EXEMPT, 'docs/**', [], renamed('docs/old.md')));
  test(
    'an exclusion leaves the rest exempt',
    touching(EXEMPT, 'docs/**, !docs/api/**', ['docs/a.md']),
  );
  test(
    'one path that is not exempt needs a review',
    touching('PENDING', 'docs/**', ['docs/a.md', 'src/a.ts']),
  );
  test(
    'a folder in a glob does not match further down',
    touching('PENDING', 'docs/a.md', ['docs/deep/a.md']),
  );
  test('no path is exempt by default', touching('PENDING', '', ['docs/a.md']));
  test('an empty list of files is not exempt', touching('PENDING', '**', []));
  test(
    'nothing under .github is exempt',
    touching('PENDING', '**, .github/**', ['.GitHub/workflows/ci.yml']),
  );
  test(
    'an excluded path is not exempt',
    touching('PENDING', 'docs/**, !docs/api/**', ['docs/api/a.md']),
  );
  test(
    'an exclusion alone exempts nothing',
    touching('PENDING', '!src/**, ./!src/**', ['lib/a.ts']),
  );
  test(
    'a rename out of a path that is not exempt needs a review',
    touching('PENDING', 'docs/**', [], renamed('docs/old.md', 'src/auth.ts')),
  );
  test(
    'a rename whose old path is not known is not exempt',
    touching('PENDING', 'docs/**', [], renamed('docs/old.md', null)),
  );

  test('the proof names the setting', async () => {
    const pr = pullRequest({ commit: { signedBy: AUTHOR } });
    for (const [setting, value] of [
      ['exempt-authors', 'author'],
      ['exempt-paths', 'src/**'],
    ])
      expect((await pr.judge({ [setting]: value })).verdict.proofs).toEqual([
        { by: 'exemption', setting },
      ]);
  });
  test(
    'an exclusion that is undone again exempts nothing',
    touching('PENDING', '!!src/**', ['lib/a.ts']),
  );
});
