import { describe, expect, test } from '@jest/globals';
import { parseSeverity } from '../../src/core/reviewers/severity.js';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  bot,
  BY_CODEX,
  BY_COPILOT,
  CODERABBIT,
  coderabbit,
  CODEX,
  COPILOT,
  copilot,
  dex,
  dismissAll,
  fold,
  gives,
  MAINTAINER,
  openIds,
  openIn,
  OUTSIDER,
  part,
  pilot,
  pullRequest,
  rabbit,
  user,
} from './support.js';

const [LINTER, FIXER] = [bot('linter'), bot('fixer')];
const [UNREPLIED, HIDDEN] = ['UNREPLIED count=1', 'NITPICKS count=1'];
const ADDRESSED = '✅ Addressed in commit 0123abc';
const hides = (pr, options = {}) => rabbit.reviews(pr, part.finding(options));

describe('clearing a thread', () => {
  const thread = (result, repliers, resolver, inputs = {}) =>
    gives(
      result,
      (pr) => {
        const found = rabbit.finds(pr);
        for (const by of repliers) pr.reply(found, by);
        if (resolver !== undefined) pr.resolve(found, resolver);
      },
      inputs,
    );
  test(
    'a decider replied, and anyone resolved',
    thread('CLEAN', [MAINTAINER, CODERABBIT], OUTSIDER),
  );
  test('a person replied, and a decider resolved', thread('CLEAN', [OUTSIDER, null], MAINTAINER));
  test(
    'a reply without a resolve clears nothing',
    thread('SUGGESTIONS count=1', [MAINTAINER], undefined),
  );
  test(
    'an outsider who replies and resolves clears nothing',
    thread(UNREPLIED, [OUTSIDER], OUTSIDER),
  );
  test(
    "an outsider's reply and an unknown resolver clear nothing",
    thread(UNREPLIED, [OUTSIDER], null),
  );
  test("a bot's reply is no decision", thread(UNREPLIED, [FIXER, CODERABBIT], MAINTAINER));
  test("a deleted account's reply is no decision", thread(UNREPLIED, [null], MAINTAINER));
  test(
    'a reply that was never submitted is no decision',
    gives(UNREPLIED, (pr) => {
      pr.reply(pr.resolve(rabbit.finds(pr)), MAINTAINER, 'Fine.', { isPending: true });
    }),
  );
  test(
    'a reviewer that is a decider does not answer its own thread by opening it',
    thread(UNREPLIED, [], AUTHOR, { deciders: 'coderabbitai[bot]' }),
  );

  test(
    'the reviewer marked it addressed',
    gives('CLEAN', (pr) =>
      pr.edit(
        pr.resolve(rabbit.finds(pr), null).comments[0],
        `${coderabbit.inline()}\n\n${ADDRESSED}`,
      ),
    ),
  );
  test(
    'the reviewer withdrew it in a reply',
    gives('CLEAN', (pr) =>
      pr.reply(
        pr.resolve(rabbit.finds(pr), null),
        CODERABBIT,
        'You are right.\n\n<!-- <review_comment_withdrawn> -->',
      ),
    ),
  );
  test(
    'an addressed thread that is not resolved holds',
    gives('SUGGESTIONS count=1', (pr) => pr.reply(rabbit.finds(pr), CODERABBIT, ADDRESSED)),
  );
  test(
    "a person cannot post the reviewer's addressed mark",
    gives(UNREPLIED, (pr) => pr.reply(pr.resolve(rabbit.finds(pr), OUTSIDER), OUTSIDER, ADDRESSED)),
  );
  test(
    "a person cannot edit the reviewer's addressed mark in",
    gives(UNREPLIED, (pr) =>
      pr.edit(
        pr.resolve(rabbit.finds(pr)).comments[0],
        `${coderabbit.inline()}\n\n${ADDRESSED}`,
        AUTHOR,
      ),
    ),
  );
  test(
    "a review's list of resolved threads clears only those that it links",
    gives(
      UNREPLIED,
      (pr) => {
        const [
          {
            comments: [{ url }],
          },
        ] = [pilot.finds(pr), pilot.finds(pr)].map((found) => pr.resolve(found, null));
        pilot.says(pr, fold('Resolved since last review (1)', `- [Round the total](${url})`));
      },
      BY_COPILOT,
    ),
  );

  test('the report keeps who decided, when and why, and whether it was the author', async () => {
    const pr = pullRequest();
    const [own, vouched, withdrawn] = [1, 2, 3].map((line) =>
      pr.thread(CODERABBIT, coderabbit.inline(), { line }),
    );
    pr.reply(own, MAINTAINER, 'Is it?');
    const reply = pr.reply(pr.resolve(own), AUTHOR, '> Round it\n\nThey are whole cents.');
    pr.reply(pr.resolve(vouched, AUTHOR), OUTSIDER, 'By design.');
    pr.reply(pr.resolve(withdrawn), CODERABBIT, ADDRESSED);
    expect((await pr.judge()).findings.map(({ disposition }) => disposition)).toMatchObject([
      {
        state: 'resolved',
        decision: {
          by: 'author',
          byAuthor: true,
          reason: 'They are whole cents.',
          at: reply.at,
          url: reply.url,
        },
      },
      { state: 'resolved', decision: { by: 'author', byAuthor: true, reason: 'By design.' } },
      { state: 'addressed', cause: 'marked-by-reviewer' },
    ]);
  });

  test("a thread's finding has its place, its severity and whether it is about the head", async () => {
    const pr = pullRequest();
    const ranged = Object.assign(rabbit.finds(pr), { startLine: 3, line: 5 });
    pr.push();
    pr.thread(LINTER, 'The file is long.', { path: 'b.ts', line: null });
    pr.thread(LINTER, 'The line is long.', { path: 'b.ts', line: 9 }).comments[0].commit = null;
    expect(await openIn(pr)).toMatchObject([
      {
        kind: 'thread',
        reviewer: 'coderabbit',
        title: 'Round the total to whole cents',
        severity: 'high',
        path: 'src/cart.ts',
        lines: [3, 5],
        atHead: false,
        url: ranged.comments[0].url,
        quote: '',
      },
      {
        reviewer: 'linter[bot]',
        title: 'The file is long.',
        severity: null,
        lines: null,
        atHead: true,
      },
      { lines: [9, 9], atHead: false },
    ]);
  });
});

describe('deciders', () => {
  const decides = (result, by, deciders = 'writers') =>
    gives(
      result,
      async (pr) => {
        hides(pr);
        await dismissAll(pr, {}, by);
      },
      { deciders },
    );
  test('a writer', decides('CLEAN', MAINTAINER));
  test('an admin is a writer', decides('CLEAN', ADMIN));
  test('an author who can write', decides('CLEAN', AUTHOR));
  test('a login in another letter case', decides('CLEAN', user('Maintainer')));
  test('an admin, where admins decide', decides('CLEAN', ADMIN, 'admins'));
  test('a person who is named', decides('CLEAN', OUTSIDER, 'admins, @Outsider'));
  test(
    'a writer, where writers and a bot decide',
    decides('CLEAN', MAINTAINER, 'writers, fixer[bot]'),
  );
  test('a bot that is named', decides('CLEAN', FIXER, 'fixer[bot]'));
  test("an outsider's dismissal clears nothing", decides(HIDDEN, OUTSIDER));
  test(
    "a writer's dismissal clears nothing where admins decide",
    decides(HIDDEN, MAINTAINER, 'admins'),
  );
  test(
    "an admin's dismissal clears nothing where only logins decide",
    decides(HIDDEN, ADMIN, 'outsider'),
  );
  test("a workflow's dismissal clears nothing", decides(HIDDEN, ACTIONS));
  test("a deleted account's dismissal clears nothing", decides(HIDDEN, null, 'writers, ghost'));
  test("a bot with a writer's login decides nothing", decides(HIDDEN, bot('maintainer')));
  test(
    "a person with a named bot's login decides nothing",
    decides(HIDDEN, user('fixer'), 'fixer[bot]'),
  );
  test("a bot with a named person's login decides nothing", decides(HIDDEN, FIXER, 'fixer'));
  test('an account called "writers" decides nothing', decides(HIDDEN, user('writers')));
  test('an account called "admins" decides nothing', decides(HIDDEN, user('admins'), 'admins'));
});

describe('dismissals', () => {
  const posted = (result, post) =>
    gives(result, async (pr) => {
      hides(pr);
      post(pr, `/interlock dismiss ${await openIds(pr)}`);
    });
  test(
    'in a review',
    posted('CLEAN', (pr, command) => pr.review(MAINTAINER, `${command} not ours`)),
  );
  test(
    'in a thread',
    posted('CLEAN', (pr, command) =>
      pr.reply(pr.thread(AUTHOR, 'A note.'), MAINTAINER, `${command} not ours`),
    ),
  );
  test(
    'mended by its own author',
    posted('CLEAN', (pr, command) =>
      pr.edit(pr.comment(MAINTAINER, command), `${command} not ours`),
    ),
  );
  test(
    'beside an id that is unknown',
    posted('CLEAN', (pr, command) => pr.comment(MAINTAINER, `${command},f-00000000 not ours`)),
  );
  test(
    'a dismissal with no reason clears nothing',
    posted(HIDDEN, (pr, command) => pr.comment(MAINTAINER, command)),
  );
  test(
    'a dismissal of another id clears nothing',
    posted(HIDDEN, (pr) => pr.comment(MAINTAINER, '/interlock dismiss f-00000000 not ours')),
  );
  test(
    'a dismissal in a pending review clears nothing',
    posted(HIDDEN, (pr, command) =>
      pr.review(MAINTAINER, `${command} not ours`, { state: 'PENDING' }),
    ),
  );
  test(
    'a dismissal in a pending reply clears nothing',
    posted(HIDDEN, (pr, command) =>
      pr.reply(pr.thread(AUTHOR, 'A note.'), MAINTAINER, `${command} not ours`, {
        isPending: true,
      }),
    ),
  );
  test(
    'a dismissal edited by someone else is void',
    posted(HIDDEN, (pr, command) =>
      pr.edit(pr.comment(ADMIN, 'Hello.'), `${command} not ours`, AUTHOR),
    ),
  );
  test(
    'a dismissal edited by someone else is void whatever its history shows',
    posted(HIDDEN, (pr, command) =>
      pr.edit(pr.comment(ADMIN, 'Hello.'), `${command} not ours`, AUTHOR).history.shift(),
    ),
  );
  test(
    "its author's later edit does not vouch for someone else's",
    posted(HIDDEN, (pr, command) =>
      pr.edit(
        pr.edit(pr.comment(ADMIN, 'Hello.'), `${command} not ours`, AUTHOR),
        `${command} not ours!`,
      ),
    ),
  );
  test(
    'a dismissal whose history was not read clears nothing',
    posted(
      HIDDEN,
      (pr, command) =>
        delete pr.edit(pr.comment(MAINTAINER, command), `${command} not ours`).history,
    ),
  );
  test(
    'a dismissal supplies no missing review',
    gives('PENDING', async (pr) => {
      hides(pr);
      pr.push();
      await dismissAll(pr);
    }),
  );
  test(
    'dismissing an unknown layout supplies the completion',
    gives('CLEAN by=dismissal', async (pr) => {
      pr.review(CODERABBIT, `All done.\n\n${part.unknown()}`);
      await dismissAll(pr);
    }),
  );
  test(
    'dismissing one unknown layout does not cover another',
    gives(
      'UNREAD format=layout',
      async (pr) => {
        pilot.mumbles(pr);
        await dismissAll(pr, BY_COPILOT);
        pilot.mumbles(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'dismissing an unknown layout does not cover what is written there later',
    gives(
      'UNREAD format=layout',
      async (pr) => {
        const review = pilot.mumbles(pr);
        await dismissAll(pr, BY_COPILOT);
        pr.edit(review, `${review.body}\n\nA leak.`);
      },
      BY_COPILOT,
    ),
  );

  test('the first one is kept, with who, when and why', async () => {
    const pr = pullRequest();
    hides(pr);
    const command = `/interlock dismiss ${await openIds(pr)}`;
    const first = pr.edit(pr.comment(MAINTAINER, command), `${command} the pool closes it`);
    pr.comment(AUTHOR, `${command} agreed`);
    const { findings, rejected } = await pr.judge();
    expect(findings[0].disposition).toEqual({
      state: 'dismissed',
      decision: {
        by: 'maintainer',
        at: first.lastEdit.at,
        reason: 'the pool closes it',
        url: first.url,
        byAuthor: false,
      },
    });
    expect(rejected).toEqual([]);
  });

  test('the proof of a dismissed layout names the commit and the decision', async () => {
    const pr = pullRequest();
    pilot.mumbles(pr, { commit: null });
    const { url } = await dismissAll(pr, BY_COPILOT);
    expect((await pr.judge(BY_COPILOT)).verdict.proofs).toMatchObject([
      { by: 'dismissal', reviewer: 'copilot', commit: pr.head, decision: { url } },
    ]);
  });

  test.each([
    [MAINTAINER, 'dismiss f-00000000', 'It gives no reason. Say why, in your own words.'],
    [MAINTAINER, 'dismiss', 'It names no id.'],
    [MAINTAINER, 'dismiss f-00000000 f-11111111 not ours', 'Unknown id: f-00000000, f-11111111.'],
    [
      OUTSIDER,
      'dismiss f-00000000 not ours',
      'outsider is not a decider (deciders: writers, fixer[bot]).',
    ],
    [
      MAINTAINER,
      'dissmiss f-00000000 not ours',
      '"dissmiss" is not a command. Did you mean "dismiss"?',
    ],
    [MAINTAINER, 'review', '"review" is not a command. Did you mean "reviewed"?'],
    [MAINTAINER, 'check', '"check" is not a command. Did you mean "recheck"?'],
    [
      MAINTAINER,
      'reviewed abc123 read it',
      'It names no commit. Give at least 7 digits of the sha.',
    ],
    [
      MAINTAINER,
      'reviewed commit-abc1234 read it',
      'It names no commit. Give at least 7 digits of the sha.',
    ],
    [
      MAINTAINER,
      'reviewed abc1234x read it',
      'It names no commit. Give at least 7 digits of the sha.',
    ],
    [
      MAINTAINER,
      'reviewed abc1234 read it',
      'It counts only where `reviewers` or `fallback` names maintainer.',
    ],
  ])('a command that was not accepted is listed with why: %#', async (by, command, why) => {
    const pr = pullRequest();
    const { url } = pr.wait(-1).comment(by, `/interlock ${command}`);
    expect((await pr.judge({ deciders: 'writers, fixer[bot]' })).rejected).toEqual([
      { by: by.login, url, why },
    ]);
  });

  test('only commands since the head are faulted for naming what is gone', async () => {
    const pr = pullRequest();
    const old = pr.head;
    pr.comment(MAINTAINER, '/interlock dismiss f-00000000 not ours');
    pr.push();
    pr.comment(
      MAINTAINER,
      `/interlock reviewed ${pr.head} read it\n/interlock reviewed ${old} read it`,
    );
    pr.edit(pr.comment(MAINTAINER, 'Hello.'), '/interlock recheck', AUTHOR);
    const whys = async (inputs) =>
      (await pr.judge({ fallback: 'maintainer', ...inputs })).rejected.map(({ why }) => why);
    const edited = 'Someone else edited the comment, which voids it. Post it again.';
    expect(await whys({})).toEqual([`${old} is not the head commit.`, edited]);
    expect(await whys({ 'carry-over': 'true' })).toEqual([edited]);
  });

  test("only a decider's recheck is one", async () => {
    const pr = pullRequest();
    pr.comment(OUTSIDER, '/interlock recheck');
    pr.comment(MAINTAINER, '/interlock dismiss f-00000000 not ours');
    const { id } = pr.comment(MAINTAINER, '/interlock recheck');
    const { rechecks, rejected } = await pr.judge();
    expect([rechecks, rejected.length]).toEqual([[id], 2]);
  });
});

describe('an assessment', () => {
  const risky = (result, level, tell, inputs = {}) =>
    gives(
      result,
      async (pr) => {
        await tell(pr);
        rabbit.clean(pr, part.risk(level));
      },
      inputs,
    );
  const answered = (severity) => (pr) => pr.answer(rabbit.finds(pr, { severity }));
  const doubted = (pr, ...parts) => {
    pilot.doubts(pr, 1, ...parts);
    return pr.thread(COPILOT, copilot.inline());
  };
  const missed = (badge) =>
    fold(
      'Previously missed (1)',
      fold(
        `<img alt="${badge} severity" src="badge.svg"> Guard the empty cart`,
        '`src/cart.ts:1`\n\nIt divides by zero.',
      ),
    );

  test(
    'clears with findings that are as severe as its level',
    risky('CLEAN', 'High', (pr) => {
      answered('Minor')(pr);
      answered('Major')(pr);
    }),
  );
  test(
    'clears with a dismissed finding in a body',
    risky('CLEAN', 'High', async (pr) => {
      hides(pr, { level: '🟠 Major' });
      await dismissAll(pr);
    }),
  );
  test(
    'with no level, clears with whatever came with it',
    gives('CLEAN', (pr) => pr.answer(doubted(pr)), BY_COPILOT),
  );
  test(
    "with no level, clears with its review's findings in a body",
    gives(
      'CLEAN',
      async (pr) => {
        pilot.doubts(pr, 0, missed('High'));
        pr.comment(MAINTAINER, `/interlock dismiss ${(await openIds(pr, BY_COPILOT))[0]} not ours`);
      },
      BY_COPILOT,
    ),
  );
  test('milder findings do not clear a higher risk', risky('RISK', 'High', answered('Minor')));
  test(
    'findings with no severity do not clear a named risk',
    risky('RISK', 'Low', (pr) => pr.answer(pr.thread(CODERABBIT, 'A leak.'))),
  );
  test(
    "an earlier commit's findings do not clear a risk",
    risky('RISK', 'High', async (pr) => {
      answered('Critical')(pr);
      hides(pr, { level: '🔴 Critical' });
      await dismissAll(pr);
      pr.push();
    }),
  );
  test(
    "another review's findings do not clear a risk",
    gives(
      'RISK',
      async (pr) => {
        pr.answer(pilot.finds(pr));
        pilot.says(pr, missed('High'));
        await dismissAll(pr, BY_COPILOT);
        pilot.doubts(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a risk that is repeated with no findings holds',
    gives(
      'RISK',
      (pr) => {
        pr.answer(doubted(pr));
        pilot.doubts(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a later green review does not lift a risk at the same head',
    gives(
      'RISK',
      (pr) => {
        pilot.doubts(pr);
        pilot.clean(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a risk holds while one of its findings does',
    risky('RISK', 'High', (pr) => {
      answered('Major')(pr);
      pr.resolve(rabbit.finds(pr));
    }),
  );
  test(
    'dismissing a risk does not cover a higher one',
    risky('RISK', 'High', async (pr) => {
      rabbit.clean(pr, part.risk('Low'));
      await dismissAll(pr);
    }),
  );
  test(
    'is gone once the summary no longer gives it',
    risky('CLEAN', 'Minimal', (pr) => rabbit.clean(pr, part.risk('High'))),
  );
  test(
    'below the floor, does not hold',
    risky('CLEAN', 'Moderate', () => {}, { 'block-on': 'high' }),
  );
  test(
    'a risk with no level and no findings holds under any floor',
    gives('RISK', (pr) => pilot.doubts(pr), { ...BY_COPILOT, 'block-on': 'critical' }),
  );

  test('has the severity of its level, else of its worst finding', async () => {
    const riskOf = async (tell, inputs) => {
      const pr = pullRequest();
      tell(pr);
      const { findings } = await pr.judge(inputs);
      const { severity, disposition, clearsWithFindings } = findings.find(
        ({ kind }) => kind === 'risk',
      );
      return [severity, disposition.state, clearsWithFindings];
    };
    const low = (tell) => (pr) => {
      tell(pr);
      rabbit.clean(pr, part.risk('Low'));
    };
    expect(await riskOf(low(rabbit.finds))).toEqual(['low', 'open', true]);
    expect(await riskOf(low(answered('Major')))).toEqual(['low', 'addressed', undefined]);
    expect(await riskOf((pr) => pilot.doubts(pr, 0, missed('High')), BY_COPILOT)).toEqual([
      'high',
      'open',
      true,
    ]);
    expect(await riskOf((pr) => doubted(pr, missed('Low')), BY_COPILOT)).toEqual([
      null,
      'open',
      true,
    ]);
    expect(
      await riskOf((pr) => pilot.doubts(pr, 0, missed('Low')), {
        ...BY_COPILOT,
        'block-on': 'high',
      }),
    ).toEqual(['low', 'addressed', undefined]);
  });
  test(
    'clears with a finding that an earlier review raised as well',
    gives(
      'CLEAN',
      async (pr) => {
        pilot.says(pr, missed('High'));
        await dismissAll(pr, BY_COPILOT);
        pilot.doubts(pr, 0, missed('High'));
      },
      BY_COPILOT,
    ),
  );
});

describe('block-on', () => {
  test.each([
    ['critical', ['Critical', 'P0']],
    ['high', ['Major', 'High', 'Important', ' p1 ']],
    ['medium', ['Minor', 'Medium', 'Moderate', 'P2']],
    ['low', ['Low', 'P3']],
    ['nit', ['Trivial', 'Nitpick', 'nit', 'P4']],
    [null, ['Severe', '', undefined]],
  ])('the words for %s', (level, words) => {
    expect(words.map(parseSeverity)).toEqual(words.map(() => level));
  });

  test.each([
    ['nit', 4],
    ['low', 4],
    ['medium', 3],
    ['high', 2],
    ['critical', 1],
  ])('%s holds %d of P0 to P3', async (floor, count) => {
    const pr = pullRequest();
    for (const priority of ['P0', 'P1', 'P2', 'P3']) dex.finds(pr, { priority });
    const { result, findings } = await pr.judge({ ...BY_CODEX, 'block-on': floor });
    expect(result).toBe(`SUGGESTIONS count=${count}`);
    expect(findings.slice(count).map(({ disposition }) => disposition)).toEqual(
      Array(4 - count).fill({ state: 'allowed', setting: 'block-on' }),
    );
  });
  test('nitpicks are below low', gives('CLEAN', hides, { 'block-on': 'low' }));
  test(
    'a finding with no severity holds under any floor',
    gives('SUGGESTIONS count=1', pilot.finds, { ...BY_COPILOT, 'block-on': 'critical' }),
  );
  test(
    'no floor excuses a miscount',
    gives('MISCOUNT claimed=1 counted=0', (pr) => rabbit.claims(pr, 1), { 'block-on': 'critical' }),
  );
  test(
    'a finding keeps the worst severity that it was given',
    gives(
      HIDDEN,
      (pr) => {
        hides(pr, { level: '🟠 Major' });
        hides(pr);
      },
      { 'block-on': 'high' },
    ),
  );
  test(
    "it applies to other bots' threads",
    gives(
      'CLEAN',
      (pr) => {
        rabbit.clean(pr);
        pr.thread(CODEX, '![P3 Badge](https://example.com/p3.svg) A typo');
      },
      { 'block-on': 'high' },
    ),
  );
});

describe('ignore-bots', () => {
  const ignoring = (result, logins, by = LINTER) =>
    gives(
      result,
      (pr) => {
        rabbit.clean(pr);
        pr.review(by, 'See below.');
        pr.thread(by, 'Too long.');
      },
      { 'ignore-bots': logins },
    );
  test('by its login', ignoring('CLEAN', 'other, Linter[bot]'));
  test('without the suffix', ignoring('CLEAN', 'linter'));
  test(
    'by the name that GitHub shows for Copilot',
    ignoring('CLEAN', 'other, @Copilot[bot]', COPILOT),
  );
  test('ignoring one bot does not silence another', ignoring('OTHERBOT', 'lint, copilot'));
  test(
    'ignore-bots never silences a configured reviewer',
    gives('SUGGESTIONS count=1', rabbit.finds, { 'ignore-bots': 'coderabbitai[bot], coderabbit' }),
  );
  test('what it lets through is listed with the setting, and a decision is kept', async () => {
    const pr = pullRequest();
    pr.answer(pr.thread(LINTER, 'Too long.'));
    pr.thread(LINTER, 'Too wide.', { line: 2 });
    const { findings } = await pr.judge({ 'ignore-bots': 'linter' });
    expect(findings.map(({ disposition }) => disposition)).toMatchObject([
      { state: 'resolved' },
      { state: 'allowed', setting: 'ignore-bots' },
    ]);
  });
});

describe('harmless-sections', () => {
  const NITPICKS = { 'harmless-sections': 'other, 🧹 Nitpick Comments (3)' };
  test('an unknown section is listed with the setting', async () => {
    const pr = pullRequest();
    rabbit.reviews(pr, part.unknown());
    const { result, findings } = await pr.judge({ 'harmless-sections': 'worth a second thought' });
    expect([result, findings[0].disposition]).toEqual([
      'CLEAN',
      { state: 'allowed', setting: 'harmless-sections' },
    ]);
  });
  test('a known section, named with its icon and a count', gives('CLEAN', hides, NITPICKS));
  test(
    'files skipped as similar',
    gives('CLEAN', (pr) => rabbit.reviews(pr, part.info(part.skipped('src/cart.ts'))), {
      'harmless-sections': 'Files skipped from review as they are similar to previous changes',
    }),
  );
  test(
    'part of a heading makes nothing harmless',
    gives(HIDDEN, hides, { 'harmless-sections': 'nitpick' }),
  );
  test(
    'a finding that also stood in another section is not harmless',
    gives(
      HIDDEN,
      (pr) => {
        hides(pr, { bucket: 'Outside diff range comments' });
        hides(pr);
      },
      NITPICKS,
    ),
  );
});

describe("the classifier's veto", () => {
  const VETO = { classifier: 'veto' };
  async function flagged() {
    const pr = pullRequest();
    rabbit.clean(pr, fold('Before you merge', 'Look at the lock.'));
    const { id } = (await pr.judge(VETO)).passedSections.find(
      ({ title }) => title === 'Before you merge',
    );
    pr.state.opinion = { outcome: 'would-hold', detail: '', criteria: '', flagged: [id] };
    return pr;
  }
  test('turns a pass into a hold that can be dismissed', async () => {
    const pr = await flagged();
    expect(await openIn(pr, VETO)).toMatchObject([
      { kind: 'unknown-section', title: 'Before you merge' },
    ]);
    expect(await pr.result(VETO)).toBe('UNREAD format=classifier');
    await dismissAll(pr, VETO);
    expect(await pr.result(VETO)).toBe('CLEAN');
  });
  test.each(['off', 'shadow'])('holds nothing in the mode %s', async (classifier) => {
    const pr = await flagged();
    expect(await pr.judge({ classifier })).toMatchObject({
      result: 'CLEAN',
      opinion: pr.state.opinion,
    });
  });
  test(
    'a classifier that found nothing lifts no hold',
    gives(
      HIDDEN,
      (pr) => {
        hides(pr);
        pr.state.opinion = { outcome: 'found-nothing', detail: '', criteria: '', flagged: [] };
      },
      VETO,
    ),
  );
  test('is asked only when it is on and the review is complete, about the sections of the head', async () => {
    const pr = await flagged();
    const asked = async (inputs) => {
      const { mayAskClassifier, passedSections } = await pr.judge(inputs);
      return [mayAskClassifier, passedSections.map(({ title }) => title)];
    };
    expect(await asked({})).toEqual([false, []]);
    expect(await asked(VETO)).toEqual([
      true,
      expect.arrayContaining(['Before you merge', '📥 Commits']),
    ]);
    expect((await asked({ ...VETO, 'harmless-sections': 'before you merge' }))[1]).not.toContain(
      'Before you merge',
    );
    pr.push();
    expect(await asked(VETO)).toEqual([false, []]);
    rabbit.reviews(pr);
    expect((await asked(VETO))[1]).not.toContain('Before you merge');
  });
  test("dismissing the classifier's veto covers one commit", async () => {
    const pr = await flagged();
    await dismissAll(pr, VETO);
    pr.push();
    rabbit.clean(pr, fold('Before you merge', 'Look at the lock.'));
    pr.state.opinion.flagged = (await pr.judge(VETO)).passedSections.map(({ id }) => id);
    expect((await openIn(pr, VETO)).map(({ title }) => title)).toContain('Before you merge');
  });
});
