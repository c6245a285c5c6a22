import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  bot,
  bugbotCheck,
  BY_BUGBOT,
  BY_CODEX,
  BY_COPILOT,
  change,
  CODERABBIT,
  coderabbit,
  CODEX,
  dex,
  dismissAll,
  fold,
  gives,
  MAINTAINER,
  numbered,
  openIds,
  openIn,
  part,
  pilot,
  pullRequest,
  rabbit,
} from './support.js';

const STANDS = 'NITPICKS count=1';
const hides = (pr, options = {}) => rabbit.reviews(pr, part.finding(options));
const fixes = (pr) => change(pr, { 2: 'handle.close();' });
const standsIn = (pr) => {
  rabbit.refuses(pr);
  pr.approve();
};
const FALLBACK = { fallback: 'maintainer' };

describe('a finding in a body', () => {
  const after = (result, push, options = {}) =>
    gives(result, (pr) => {
      hides(pr, options);
      push(pr);
      rabbit.clean(pr);
    });
  test(
    'an empty commit does not launder a body finding',
    after(STANDS, (pr) => pr.push()),
  );
  test(
    'a change to another file does not launder a body finding',
    after(STANDS, (pr) => pr.push({ 'src/tax.ts': 'rate\n' })),
  );
  test(
    'a change 11 lines away does not launder a body finding',
    after(STANDS, (pr) => change(pr, { 12: 'far' })),
  );
  test(
    'a rebase does not launder a body finding',
    after(STANDS, (pr) =>
      pr.forcePush(
        {
          'src/cart.ts': `header\n${numbered({ 1: 'const total = sum(prices);', 6: 'upstream' })}`,
        },
        { onto: { 'src/cart.ts': `header\n${numbered({ 6: 'upstream' })}` } },
      ),
    ),
  );
  test(
    'a change that was taken back does not launder a body finding',
    after(STANDS, (pr) => {
      fixes(pr);
      change(pr, {});
    }),
  );
  test(
    'a body finding stands where GitHub no longer has its commit',
    after(STANDS, (pr) => {
      pr.state.patches[pr.head] = null;
      fixes(pr);
    }),
  );
  test(
    "a body finding stands where GitHub gives no patch for the head's file",
    after(STANDS, (pr) => {
      pr.state.patches[fixes(pr)] = { digest: null, files: { 'src/cart.ts': null } };
    }),
  );
  test(
    'it lapses with a change 10 lines away',
    after('CLEAN', (pr) => change(pr, { 11: 'near' })),
  );
  test(
    'it lapses when its file leaves the pull request',
    after('CLEAN', (pr) => pr.push({ 'src/cart.ts': numbered() })),
  );
  test(
    'it lapses outside the diff as well',
    after('CLEAN', (pr) => change(pr, { 45: 'closed' }), { lines: '30-40' }),
  );

  test(
    'a body finding that is raised again stands, once',
    gives(STANDS, (pr) => {
      hides(pr);
      fixes(pr);
      hides(pr, { bucket: '♻️ Duplicate comments' });
    }),
  );
  test(
    'a body finding raised at the head stands whatever arrives late',
    gives(STANDS, (pr) => {
      const old = { base: pr.base, head: pr.head };
      fixes(pr);
      hides(pr);
      pr.review(CODERABBIT, `${coderabbit.review(old)}\n\n${part.finding()}`);
    }),
  );
  test(
    'a body finding that is raised again is measured from there',
    gives(STANDS, (pr) => {
      hides(pr);
      fixes(pr);
      hides(pr);
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'a body finding that the summary still lists stands',
    gives(STANDS, (pr) => {
      hides(pr);
      fixes(pr);
      rabbit.clean(pr, part.overview('Close the handle'));
    }),
  );
  test(
    'it lapses once the summary stops listing it',
    gives('CLEAN', (pr) => {
      hides(pr);
      rabbit.clean(pr, part.overview('Close the handle'));
      fixes(pr);
      rabbit.clean(pr);
    }),
  );
  test(
    'a body finding with no lines stands through any change',
    gives(
      STANDS,
      (pr) => {
        pilot.says(pr, '- Critical issue: the total overflows.');
        fixes(pr);
        pilot.clean(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a body finding that names no commit stands through any change',
    gives(STANDS, (pr) => {
      pr.review(CODERABBIT, part.finding(), { commit: null });
      fixes(pr);
      rabbit.clean(pr);
    }),
  );
  test(
    'a rewritten summary does not launder its findings',
    gives(STANDS, (pr) => {
      rabbit.clean(pr, part.overview('Close the handle'));
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'a history that is ahead of the summary does not launder its findings',
    gives(STANDS, (pr) => {
      rabbit.clean(pr, part.overview('Close the handle'));
      pr.push();
      const { body } = rabbit.clean(pr);
      rabbit.starts(pr).body = body;
    }),
  );
  test(
    'a history that is behind the summary does not launder its findings',
    gives(STANDS, (pr) => {
      rabbit.clean(pr, part.overview('Close the handle'));
      pr.push();
      rabbit.clean(pr).history.shift();
    }),
  );
  test(
    'a finding in a review with no place is not taken for one that has a place',
    gives('NITPICKS count=2', (pr) => {
      hides(pr);
      rabbit.reviews(pr, fold('Nitpick comments (1)', '`1-1`: **Close the handle**'));
    }),
  );
  test(
    'a body finding that repeats a thread holds by itself',
    gives(STANDS, (pr) => {
      pr.answer(rabbit.finds(pr, { title: 'Close the handle' }));
      hides(pr, { bucket: '♻️ Duplicate comments' });
    }),
  );
  test(
    'a dismissal lasts',
    gives('CLEAN', async (pr) => {
      hides(pr);
      await dismissAll(pr);
      pr.forcePush();
      hides(pr, { lines: '20-22' });
    }),
  );

  test(
    'a fix lapses nothing until the reviewer has finished it',
    gives(
      STANDS,
      (pr) => {
        hides(pr);
        rabbit.clean(pr);
        fixes(pr);
        standsIn(pr);
      },
      FALLBACK,
    ),
  );
  test(
    "another reviewer's completion lapses nothing",
    gives(
      STANDS,
      (pr) => {
        hides(pr);
        fixes(pr);
        pilot.clean(pr);
      },
      { reviewers: 'copilot, coderabbit', require: 'any' },
    ),
  );
  test(
    'a review from before the fix lapses nothing',
    gives(
      STANDS,
      (pr) => {
        hides(pr);
        pr.push();
        rabbit.clean(pr);
        fixes(pr);
        standsIn(pr);
      },
      FALLBACK,
    ),
  );
  test(
    'a review from before the finding lapses nothing',
    gives(
      STANDS,
      (pr) => {
        fixes(pr);
        rabbit.reviews(pr);
        change(pr, {});
        hides(pr);
        fixes(pr);
        standsIn(pr);
      },
      FALLBACK,
    ),
  );
  test(
    'a lapsed finding comes back when its fix is taken out',
    gives(
      STANDS,
      (pr) => {
        hides(pr);
        fixes(pr);
        rabbit.clean(pr);
        change(pr, {});
        standsIn(pr);
      },
      FALLBACK,
    ),
  );
  test(
    'a lapsed finding stays lapsed when a maintainer reviews the next push',
    gives(
      'CLEAN by=maintainer',
      (pr) => {
        hides(pr);
        fixes(pr);
        rabbit.clean(pr);
        pr.push();
        standsIn(pr);
      },
      FALLBACK,
    ),
  );
  test(
    'it lapses when a dismissed layout is the completion',
    gives('CLEAN by=dismissal', async (pr) => {
      hides(pr);
      fixes(pr);
      pr.review(CODERABBIT, 'All done.');
      pr.comment(MAINTAINER, `/interlock dismiss ${(await openIds(pr)).at(-1)} read it`);
    }),
  );

  test('it is shown as it was last raised, and says why it lapsed', async () => {
    const pr = pullRequest();
    hides(pr);
    const { url } = hides(pr, { lines: '2-3' });
    expect(await openIn(pr)).toMatchObject([
      {
        kind: 'body',
        path: 'src/cart.ts',
        lines: [2, 3],
        url,
        atHead: true,
        quote: 'It stays open after an error.',
      },
    ]);
    fixes(pr);
    rabbit.clean(pr);
    expect((await pr.judge()).findings).toMatchObject([
      {
        atHead: false,
        disposition: {
          state: 'lapsed',
          cause: 'lines-changed',
        },
      },
    ]);
  });
  test(
    "a summary's own finding does not hide behind another that has a place",
    gives('NITPICKS count=2', (pr) => {
      hides(pr);
      rabbit.clean(pr, part.overview('Guard the total'));
    }),
  );
  test(
    "a summary's finding that has a place is no echo of itself",
    gives(STANDS, (pr) => rabbit.clean(pr, part.finding())),
  );
  test(
    'a body finding that names a file and no lines stands through any change',
    gives(
      STANDS,
      (pr) => {
        pilot.says(
          pr,
          '| File | Summary |\n| --- | --- |\n| src/cart.ts | It overflows. (Critical, 3 votes) |',
        );
        fixes(pr);
        pilot.clean(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a body finding that names lines and no file stands through any change',
    gives(STANDS, (pr) => {
      rabbit.reviews(pr, fold('Nitpick comments (1)', '`1-1`: **Close the handle**'));
      fixes(pr);
      rabbit.clean(pr);
    }),
  );
});

describe('an unknown section', () => {
  const UNREAD = 'UNREAD format=section';
  const inLayout = (pr) => pr.review(CODERABBIT, `All done.\n\n${part.unknown()}`);
  test(
    'no change launders an unknown section of an incremental reviewer',
    gives(UNREAD, (pr) => {
      rabbit.reviews(pr, part.unknown());
      fixes(pr);
      rabbit.clean(pr);
    }),
  );
  test(
    'no change launders loose text in a review',
    gives(UNREAD, (pr) => {
      rabbit.reviews(pr, 'Mind the lock.');
      fixes(pr);
      rabbit.clean(pr);
    }),
  );
  test(
    'an unknown section inside an unknown layout outlives it',
    gives(UNREAD, (pr) => {
      inLayout(pr);
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'dismissing the layout covered it',
    gives('CLEAN', async (pr) => {
      inLayout(pr);
      await dismissAll(pr);
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'dismissing an unknown section does not cover other text under its heading',
    gives(UNREAD, async (pr) => {
      rabbit.reviews(pr, part.unknown());
      await dismissAll(pr);
      rabbit.reviews(pr, part.unknown('And a leak.'));
    }),
  );
  test(
    'it goes with its commit where the reviewer reads everything again',
    gives(
      'CLEAN',
      (pr) => {
        pilot.says(pr, part.unknown());
        pr.push();
        pilot.clean(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'in a summary, it goes when the summary drops it',
    gives('CLEAN', (pr) => {
      rabbit.clean(pr, fold('Blockers (2)', 'Two.'));
      rabbit.clean(pr);
    }),
  );
});

describe('an unread file', () => {
  const skips = (pr) =>
    rabbit.reviews(pr, part.info(part.read('src/cart.ts'), part.skipped('src/cart.ts')));
  const reads = (pr, ...paths) => rabbit.reviews(pr, part.info(part.read(...paths)));
  const unread = fold('Files not reviewed (1)', '* **src/cart.ts**: Language not supported');
  test(
    'an empty commit does not launder an unread file',
    gives(STANDS, (pr) => {
      skips(pr);
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'reading another file does not launder an unread file',
    gives(STANDS, (pr) => {
      skips(pr);
      pr.push();
      reads(pr, 'src/tax.ts');
    }),
  );
  test(
    'an earlier reading does not launder an unread file',
    gives(STANDS, (pr) => {
      reads(pr, 'src/cart.ts');
      skips(pr);
    }),
  );
  test(
    'a file that is skipped again is unread again',
    gives(STANDS, (pr) => {
      skips(pr);
      reads(pr, 'src/cart.ts');
      fixes(pr);
      skips(pr);
    }),
  );
  test(
    'an edit to an old review does not launder an unread file',
    gives(STANDS, (pr) => {
      const old = reads(pr, 'src/cart.ts');
      pr.forcePush();
      skips(pr);
      pr.edit(old, old.body);
    }),
  );
  test(
    "a stale summary's list of files does not launder an unread file",
    gives(STANDS, (pr) => {
      const stale = coderabbit
        .clean(pr)
        .replace('<details>\n<summary>📥', `${part.read('src/cart.ts')}\n\n$&`);
      fixes(pr);
      skips(pr);
      rabbit.summarise(pr, stale);
    }),
  );
  test(
    'a file that the head is said to leave unread holds, whatever its name',
    gives(STANDS, (pr) => rabbit.reviews(pr, part.info(part.skipped('…/cart.ts')))),
  );
  test(
    'it lapses when a later review reads it',
    gives('CLEAN', (pr) => {
      skips(pr);
      reads(pr, 'src/tax.ts', 'src/cart.ts');
    }),
  );
  test(
    'it lapses when the review of a later commit reads it',
    gives('CLEAN', (pr) => {
      skips(pr);
      pr.forcePush();
      reads(pr, 'src/cart.ts');
    }),
  );
  test(
    'it lapses when it leaves the pull request',
    gives('CLEAN', (pr) => {
      skips(pr);
      pr.push({ 'src/cart.ts': numbered(), 'src/tax.ts': 'rate\n' });
      rabbit.clean(pr);
    }),
  );
  test(
    'a reviewer that reads everything again lifts it by not naming it',
    gives(
      'CLEAN by=maintainer',
      (pr) => {
        pilot.skims(pr, 2, unread);
        pr.push();
        pilot.skims(pr, 3);
        pr.push();
        pilot.refuses(pr);
        pr.approve();
      },
      { ...BY_COPILOT, ...FALLBACK },
    ),
  );
  test(
    'a refusal does not launder an unread file',
    gives(
      STANDS,
      (pr) => {
        pilot.skims(pr, 2, unread);
        pilot.refuses(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a review that skips files without naming them lifts no named one',
    gives(
      'NITPICKS count=2',
      (pr) => {
        pilot.skims(pr, 2, unread);
        pr.push();
        pilot.skims(pr, 2);
      },
      BY_COPILOT,
    ),
  );
  test(
    'unnamed ones belong to their commit',
    gives(
      'CLEAN by=maintainer',
      (pr) => {
        pilot.skims(pr, 1);
        pr.push();
        pilot.refuses(pr);
        pr.approve();
      },
      { ...BY_COPILOT, ...FALLBACK },
    ),
  );
  test(
    'a later review may skip another file',
    gives(STANDS, (pr) => {
      skips(pr);
      rabbit.reviews(pr, part.info(part.read('src/cart.ts'), part.skipped('src/tax.ts')));
    }),
  );
  test(
    'a review that lists no files does not launder an unread file',
    gives(STANDS, (pr) => {
      skips(pr);
      rabbit.check(pr);
    }),
  );
  test(
    'it lapses when a commit that was since pushed away read it',
    gives('CLEAN', (pr) => {
      skips(pr);
      pr.push();
      reads(pr, 'src/cart.ts');
      pr.state.commits.pop();
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'a summary that reads it counts as of when it was rewritten',
    gives('CLEAN', (pr) => {
      rabbit.starts(pr);
      skips(pr);
      const read = coderabbit
        .clean(pr)
        .replace('<details>\n<summary>📥', `${part.read('src/cart.ts')}\n\n$&`);
      rabbit.summarise(pr, coderabbit.rateLimited(pr), read);
    }),
  );
});

describe('a failed pre-merge check', () => {
  const fails = (pr, result = '⚠️ Warning') =>
    rabbit.clean(pr, part.premerge(['Docstrings', result]));
  const FAILED = 'PREMERGE count=1';
  test(
    'is judged afresh',
    gives('CLEAN', (pr) => {
      fails(pr);
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test('in a review, holds at its own commit only', async () => {
    const pr = pullRequest();
    rabbit.reviews(pr, part.premerge(['Title', '❌ Error']));
    expect(await pr.result()).toBe(FAILED);
    pr.push();
    rabbit.clean(pr);
    expect(await pr.result()).toBe('CLEAN');
  });
  test(
    'a failed check holds until the summary is rewritten',
    gives(FAILED, (pr) => {
      fails(pr);
      pr.push();
      rabbit.reviews(pr);
    }),
  );
  test(
    'its dismissal lasts while its name and result do',
    gives('CLEAN', async (pr) => {
      fails(pr);
      await dismissAll(pr);
      pr.push();
      fails(pr);
    }),
  );
  test(
    'dismissing a warning does not cover an error',
    gives(FAILED, async (pr) => {
      fails(pr);
      await dismissAll(pr);
      fails(pr, '❌ Error');
    }),
  );
});

describe('what belongs to its commit', () => {
  const TALLY = fold('🚥 Pre-merge checks | ❌ 1', 'See the dashboard.');
  describe.each([
    ['a risk', 'RISK', (pr) => pilot.doubts(pr), pilot.clean, BY_COPILOT],
    ['a miscount', 'MISCOUNT claimed=1 counted=0', (pr) => rabbit.claims(pr, 1), rabbit.clean, {}],
    [
      'an unknown layout',
      'UNREAD format=layout',
      (pr) => pr.review(CODERABBIT, 'All done.'),
      rabbit.clean,
      {},
    ],
    [
      'unnamed unread files',
      'NITPICKS count=2',
      (pr) => pilot.skims(pr, 1),
      pilot.clean,
      BY_COPILOT,
    ],
    [
      'an unnamed failed check',
      'PREMERGE count=1',
      (pr) => rabbit.clean(pr, TALLY),
      rabbit.clean,
      {},
    ],
  ])('%s', (_, result, raise, approve, inputs) => {
    test(
      'goes with a push',
      gives(
        'CLEAN',
        (pr) => {
          raise(pr);
          pr.push();
          approve(pr);
        },
        inputs,
      ),
    );
    test(
      'a dismissal of it does not cover the next commit',
      gives(
        result,
        async (pr) => {
          raise(pr);
          await dismissAll(pr, inputs);
          pr.push();
          raise(pr);
        },
        inputs,
      ),
    );
  });

  test(
    'a dismissed layout does not complete a head that GitHub saw before it',
    gives(
      'UNREAD format=layout',
      async (pr) => {
        const { headSeenAt } = pr.state.pull;
        pilot.mumbles(pr, { commit: null });
        await dismissAll(pr, BY_COPILOT);
        fixes(pr);
        pr.state.pull.headSeenAt = headSeenAt;
      },
      BY_COPILOT,
    ),
  );
});

describe('carry-over', () => {
  const CARRY = { 'carry-over': 'true' };
  const moved = (text) => `header\n${text}`;
  const rebase = (pr, lines = {}) =>
    pr.forcePush(
      { 'src/cart.ts': moved(numbered({ 30: 'total', ...lines })) },
      { onto: { 'src/cart.ts': moved(numbered()) } },
    );
  const carries = (result, tell, inputs = {}) =>
    gives(
      result,
      tell,
      { ...CARRY, ...inputs },
      { files: { 'src/cart.ts': numbered({ 30: 'total' }) } },
    );

  test(
    'a rebase keeps no review unless carry-over is on',
    carries(
      'PENDING',
      (pr) => {
        rabbit.clean(pr);
        rebase(pr);
      },
      { 'carry-over': 'false' },
    ),
  );
  test(
    'a rebase that changes the patch keeps no review',
    carries('PENDING', (pr) => {
      rabbit.clean(pr);
      rebase(pr, { 31: 'line 31 ' });
    }),
  );
  test(
    'a patch that cannot be compared keeps no review',
    carries('PENDING', (pr) => {
      rabbit.clean(pr);
      for (const sha of [pr.head, rebase(pr)]) pr.state.patches[sha] = { digest: null, files: {} };
    }),
  );
  test(
    'a commit that GitHub no longer has keeps no review',
    carries('PENDING', (pr) => {
      rabbit.clean(pr);
      pr.state.patches[pr.head] = null;
      rebase(pr);
    }),
  );
  test(
    'a review is not carried over a new base branch',
    carries('PENDING', (pr) => {
      rabbit.clean(pr);
      rebase(pr.event('base-change'));
    }),
  );
  test(
    'an approval that a rebase moved is not carried',
    carries('PENDING', (pr) => {
      const approval = pr.approve(CODERABBIT);
      approval.commit = rebase(pr, { 50: 'new' });
      rebase(pr, { 50: 'new' });
      pr.state.events.reverse();
    }),
  );
  test(
    'a refusal is not carried',
    carries('PENDING', (pr) => {
      rabbit.refuses(pr);
      rebase(pr);
    }),
  );
  test(
    'work on the new head overrides a carried review',
    carries('PENDING', (pr) => {
      rabbit.clean(pr);
      rebase(pr);
      rabbit.check(pr, false);
    }),
  );
  test(
    'a carried review carries its risk',
    carries('RISK', (pr) => {
      rabbit.clean(pr, part.risk('High'));
      rebase(pr);
    }),
  );
  test(
    "a carried review carries another bot's review",
    carries('OTHERBOT', (pr) => {
      rabbit.clean(pr);
      pr.review(bot('linter'), 'Too long.');
      rebase(pr);
    }),
  );
  test(
    'a review is kept across a rebase',
    carries('CLEAN', (pr) => {
      pr.forcePush({ 'a.ts': 'a\n' });
      pr.forcePush({ 'a.ts': null });
      rabbit.clean(pr);
      rebase(pr);
      rebase(pr);
    }),
  );
  test(
    'a review is kept across commits that leave the patch alone',
    carries('CLEAN', (pr) => {
      pr.push({ 'a.ts': 'a\n' });
      rabbit.clean(pr);
      pr.push();
      pr.push();
    }),
  );
  test(
    'a review is kept where only the review recalls its commit',
    carries(
      'CLEAN',
      (pr) => {
        pilot.clean(pr);
        pr.review(AUTHOR, '', { commit: null });
        pr.push({ 'a.ts': 'a\n' });
        pr.forcePush({ 'a.ts': null });
      },
      BY_COPILOT,
    ),
  );
  test(
    'work on the old head does not hold the new one',
    carries('CLEAN', (pr) => {
      rabbit.reviews(pr);
      rabbit.starts(pr);
      rebase(pr);
    }),
  );
  test(
    'a check run is kept',
    carries(
      'CLEAN',
      (pr) => {
        bugbotCheck(pr);
        rebase(pr);
      },
      BY_BUGBOT,
    ),
  );
  test(
    "a maintainer's approval is kept",
    carries(
      'CLEAN by=maintainer',
      (pr) => {
        pr.approve();
        rebase(pr);
      },
      { reviewers: 'maintainer' },
    ),
  );
  test(
    'a dismissal is kept, also where the reviewer repeats itself',
    carries(
      'CLEAN',
      async (pr) => {
        pilot.doubts(pr);
        await dismissAll(pr, BY_COPILOT);
        rebase(pr);
        pr.push();
        pilot.doubts(pr);
      },
      BY_COPILOT,
    ),
  );
  test(
    'a carried thread still meets its count',
    carries(
      'CLEAN',
      (pr) => {
        pr.answer(dex.finds(pr));
        pr.comment(CODEX, dex.state(pr.head, 'completed', true));
        rebase(pr);
      },
      BY_CODEX,
    ),
  );
  test('the walk back ends after twenty commits', async () => {
    const pr = pullRequest();
    rabbit.clean(pr);
    for (let pushes = 0; pushes < 20; pushes++) pr.push();
    expect(await pr.result(CARRY)).toBe('CLEAN');
    pr.push();
    expect(await pr.result(CARRY)).toBe('PENDING');
  });
  test(
    'the first digits of the old head still name it',
    carries(
      'CLEAN',
      (pr) => {
        dex.clean(pr);
        rebase(pr);
      },
      BY_CODEX,
    ),
  );
});

describe('ids', () => {
  const idsOf = async (tell, inputs = {}, pull = {}) => {
    const pr = pullRequest(pull);
    tell(pr);
    return openIds(pr, inputs);
  };

  // Comments on open pull requests name these, so no release may derive them differently.
  test.each([
    ['a thread', 'f-4f714f27', rabbit.finds],
    ['a finding in a body', 'f-4ab6a4ce', hides],
    [
      'an unread file',
      'f-5c02206b',
      (pr) => rabbit.reviews(pr, part.info(part.skipped('src/cart.ts'))),
    ],
    [
      'a failed check',
      'f-34d78a4d',
      (pr) => rabbit.clean(pr, part.premerge(['Title', '❌ Error'])),
    ],
    ['a risk', 'f-51eb48be', (pr) => rabbit.clean(pr, part.risk('High'))],
    ['a miscount', 'f-f2eca756', (pr) => rabbit.claims(pr, 1)],
    [
      'a request for changes',
      'f-69c972fb',
      (pr) => rabbit.claims(pr, 0, { state: 'CHANGES_REQUESTED' }),
    ],
    ['an unknown section', 'f-a7eed361', (pr) => rabbit.reviews(pr, part.unknown())],
    ['an unknown layout', 'f-47fcb7b1', (pr) => pr.review(CODERABBIT, 'All done.')],
    [
      'a deleted comment',
      'f-7f417e22',
      (pr) => pr.event('comment-deleted', { subject: CODERABBIT }),
    ],
    [
      'a change of configuration',
      'f-7e8ee150',
      (pr) => {
        pr.push({ '.coderabbit.yaml': 'a\n' });
        rabbit.reviews(pr, part.info(part.filtered('a.ts')));
      },
    ],
    ["another bot's review", 'f-641c85b6', (pr) => pr.review(bot('linter'), 'Too long.')],
  ])('%s is always %s', async (_, id, tell) => {
    expect(await idsOf(tell)).toEqual([id]);
  });

  test.each([
    ['another section', { bucket: '⚠️ Outside diff range comments' }],
    ['other lines', { lines: '40-44' }],
    ['another severity', { level: '🔴 Critical' }],
    ['other punctuation and letter case', { title: 'Close the Handle.' }],
    ['a line number in its title', { title: 'Close the handle (line 40)' }],
  ])('a finding keeps its id with %s', async (_, options) => {
    expect(
      await idsOf((pr) => {
        pr.push();
        hides(pr, options);
      }),
    ).toEqual(await idsOf(hides));
  });

  test('dismissing one finding clears no other', async () => {
    const ids = await idsOf((pr) =>
      rabbit.reviews(
        pr,
        ...[
          {},
          { lines: '30-30' },
          { lines: '50-50' },
          { path: 'src/tax.ts' },
          { title: 'Open the handle' },
        ].map(part.finding),
      ),
    );
    expect(new Set(ids).size).toBe(5);
    // The second of two with one title in one file.
    expect(ids).toContain('f-31ac9e6c');
  });
  test(
    'titles without a word are told apart',
    gives(
      'NITPICKS count=2',
      (pr) => {
        for (const title of ['🔒', '🔑'])
          pilot.says(pr, fold('Previously missed (1)', fold(title, '`src/cart.ts:1`')));
      },
      BY_COPILOT,
    ),
  );
  test(
    'findings that are only counted are told apart by their text',
    gives('NITPICKS count=2', (pr) => {
      for (const text of ['One.', 'Two.']) rabbit.reviews(pr, fold('Nitpick comments (1)', text));
    }),
  );
});
