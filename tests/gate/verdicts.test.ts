import { describe, expect, test } from '@jest/globals';
import { createErrorOutcome, judge, compareWorstFirst } from '../../src/core/gate/judge.js';
import { decideVerdict } from '../../src/core/gate/verdict.js';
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
  openIds,
  openIn,
  ownReview,
  part,
  pilot,
  pullRequest,
  rabbit,
} from './support.js';

const LINTER = bot('linter');
const TOO_DEEP = '<details><summary>More</summary>\n\n'.repeat(120);

describe('each row of the table', () => {
  test(
    'a draft is an error, however clean its review',
    gives('ERROR reason=draft', rabbit.clean, {}, { isDraft: true }),
  );
  test(
    'a body nested past the limit is an error',
    gives('ERROR reason=limit', (pr) => rabbit.reviews(pr, TOO_DEEP)),
  );
  test(
    'a body past the length limit is an error',
    gives('ERROR reason=limit', (pr) => rabbit.reviews(pr, 'word '.repeat(60_000))),
  );
  test('a refusal is not a review', gives('NOT_REVIEWED reason=quota', rabbit.refuses));
  test(
    'a refusal names the fallback',
    gives('NOT_REVIEWED reason=quota fallback=maintainer', rabbit.refuses, {
      fallback: 'maintainer',
    }),
  );
  test(
    'silence is not a pass',
    gives('PENDING', () => {}),
  );
  test(
    'silence past the deadline is a timeout',
    gives('TIMEOUT', (pr) => {
      pr.published();
      pr.wait(900);
    }),
  );
  test(
    'an open thread holds',
    gives('SUGGESTIONS count=1', (pr) => rabbit.finds(pr)),
  );
  test(
    'an open thread from an earlier commit holds',
    gives('SUGGESTIONS count=2', (pr) => {
      rabbit.finds(pr);
      pr.push();
      rabbit.finds(pr);
    }),
  );
  test(
    'a review that claims more than was found holds',
    gives('MISCOUNT claimed=2 counted=0', (pr) => rabbit.claims(pr, 2)),
  );
  test(
    'a finding in a collapsed section holds',
    gives('NITPICKS count=1', (pr) => rabbit.reviews(pr, part.finding())),
  );
  test(
    'unread files count with the findings in a body',
    gives('NITPICKS count=3', (pr) =>
      rabbit.reviews(pr, part.finding(), part.info(part.skipped('a.ts', 'b.ts'))),
    ),
  );
  test(
    'a failed pre-merge check holds, and a warning counts',
    gives('PREMERGE count=2', (pr) =>
      rabbit.clean(pr, part.premerge(['Title', '❌ Error'], ['Docstrings', '⚠️ Warning'])),
    ),
  );
  test(
    'a merge risk above minimal holds',
    gives('RISK', (pr) => rabbit.clean(pr, part.risk('Low'))),
  );
  test(
    'a minimal merge risk passes',
    gives('CLEAN', (pr) => rabbit.clean(pr, part.risk('Minimal'))),
  );
  test(
    'a Copilot heading that is not green holds',
    gives('RISK', (pr) => pilot.doubts(pr), BY_COPILOT),
  );
  test(
    'an unknown layout is not a pass',
    gives('UNREAD format=layout', (pr) => pilot.mumbles(pr), BY_COPILOT),
  );
  test(
    'an unknown section in a review holds',
    gives('UNREAD format=section', (pr) => rabbit.reviews(pr, part.unknown())),
  );
  test(
    'a silent resolve clears nothing',
    gives('UNREPLIED count=1', (pr) => pr.resolve(rabbit.finds(pr))),
  );
  test(
    "another bot's thread holds",
    gives('OTHERBOT', (pr) => {
      rabbit.clean(pr);
      pr.thread(LINTER, 'The line is long.');
    }),
  );
  test('a clean review of the head passes', gives('CLEAN', rabbit.clean));
});

test('the first row that applies names the verdict, and everything that holds is listed', async () => {
  const inputs = { reviewers: 'coderabbit, copilot' };
  const pr = pullRequest();
  pr.thread(LINTER, 'The line is long.');
  pr.resolve(rabbit.finds(pr));
  rabbit.reviews(pr, part.unknown(), part.finding());
  rabbit.clean(pr, part.risk('Critical'), part.premerge(['Title', '❌ Error']));
  rabbit.finds(pr);
  rabbit.claims(pr, 3);
  pr.comment(CODERABBIT, TOO_DEEP);
  pilot.refuses(pr);
  const holds = (await openIn(pr, inputs)).map(({ hold }) => hold);
  expect(holds).toEqual([
    'ERROR',
    'SUGGESTIONS',
    'MISCOUNT',
    'NITPICKS',
    'PREMERGE',
    'RISK',
    'UNREAD',
    'UNREPLIED',
    'OTHERBOT',
  ]);

  const words = [];
  const look = async () => words.push((await pr.judge(inputs)).verdict.word);
  const dismissFirst = async () =>
    pr.comment(MAINTAINER, `/interlock dismiss ${(await openIds(pr, inputs))[0]} read it`);
  for (const step of [
    () => {},
    dismissFirst,
    () => pr.event('review-request', { subject: COPILOT }),
    () => pilot.clean(pr),
    ...holds.slice(1).map(() => dismissFirst),
  ]) {
    await step();
    await look();
  }
  expect(words).toEqual(['ERROR', 'NOT_REVIEWED', 'PENDING', ...holds.slice(1), 'CLEAN']);
});

test('findings are listed by severity, then place, and what is cleared comes last', async () => {
  const pr = pullRequest();
  const post = (title, severity, path, line) =>
    pr.thread(CODERABBIT, severity ? coderabbit.inline({ title, severity }) : `**${title}**`, {
      path,
      line,
    });
  rabbit.claims(pr, 7, { state: 'CHANGES_REQUESTED' });
  pr.answer(post('cleared', 'Critical', 'a.ts', 1));
  post('minor, last file', 'Minor', 'c.ts', 1);
  post('no severity', '', 'b.ts', 5);
  post('minor, later line', 'Minor', 'a.ts', 20);
  post('minor, earlier line', 'Minor', 'a.ts', 3);
  post('minor, whole file', 'Minor', 'a.ts', null);
  post('major', 'Major', 'z.ts', 9);
  expect((await pr.judge()).findings.map(({ title }) => title)).toEqual([
    'major',
    'minor, whole file',
    'minor, earlier line',
    'minor, later line',
    'no severity',
    'minor, last file',
    'CodeRabbit requests changes',
    'cleared',
  ]);
});

test('pull requests that share a commit are ordered worst first, then by number', async () => {
  const outcomeOf = async (number, tell) => {
    const pr = pullRequest();
    pr.state.pull.number = number;
    tell(pr);
    return pr.judge();
  };
  const outcomes = [
    await outcomeOf(1, rabbit.clean),
    await outcomeOf(3, rabbit.finds),
    await outcomeOf(2, rabbit.finds),
    await outcomeOf(4, () => {}),
    await outcomeOf(5, rabbit.refuses),
    createErrorOutcome('api', 'No answer.', { pull: { number: 6, url: '' } }),
    createErrorOutcome('config', 'A bad setting.'),
  ];
  const numbers = (list) => list.sort(compareWorstFirst).map(({ pull }) => pull?.number);
  expect(numbers([...outcomes])).toEqual([undefined, 6, 5, 4, 2, 3, 1]);
  expect(numbers(outcomes.toReversed())).toEqual([undefined, 6, 5, 4, 2, 3, 1]);
});

test('an incomplete review is never CLEAN, even with nobody left to wait for', () => {
  expect(decideVerdict({ isDone: false, outstanding: [], fallbacks: [] }, [], 'all').word).toBe(
    'PENDING',
  );
});

test('an error carries no finding and no proof', () => {
  expect(createErrorOutcome('api', 'No answer.')).toEqual({
    verdict: { word: 'ERROR', reason: 'api', message: 'No answer.' },
    head: null,
    pull: null,
    findings: [],
    statuses: [],
    rejected: [],
    opinion: null,
  });
});

describe('a request for changes', () => {
  const requested = (pr) => rabbit.claims(pr, 0, { state: 'CHANGES_REQUESTED' });
  const STANDS = 'SUGGESTIONS count=0 changes=requested';
  test('a request for changes holds with no thread open', gives(STANDS, requested));
  test(
    'a request for changes outlives a push and later comments',
    gives(STANDS, (pr) => {
      requested(pr);
      pr.push();
      rabbit.claims(pr, 0);
      pr.review(CODERABBIT, '', { state: 'PENDING' });
    }),
  );
  test(
    "a person's approval does not lift a bot's request for changes",
    gives(STANDS, (pr) => {
      requested(pr);
      pr.approve();
    }),
  );
  test(
    'its own approval lifts it',
    gives('CLEAN', (pr) => {
      requested(pr);
      pr.approve(CODERABBIT);
    }),
  );
  test(
    'dismissing the review on GitHub lifts it',
    gives('CLEAN', (pr) => {
      requested(pr).state = 'DISMISSED';
      rabbit.clean(pr);
    }),
  );
  test(
    "a person's is not Interlock's business",
    gives('CLEAN', (pr) => {
      rabbit.clean(pr);
      pr.review(MAINTAINER, 'No.', { state: 'CHANGES_REQUESTED' });
    }),
  );

  const byInterlock = (result, tell) =>
    gives(
      result,
      (pr) => {
        pr.review(ACTIONS, ownReview(pr), { state: 'CHANGES_REQUESTED' });
        tell(pr);
      },
      { reviewers: 'interlock' },
    );
  test(
    'the next review lifts it, where the reviewer never approves',
    byInterlock('CLEAN', (pr) => pr.review(ACTIONS, ownReview(pr))),
  );
  test(
    'an empty review does not lift a request for changes',
    byInterlock(STANDS, (pr) => pr.review(ACTIONS)),
  );
});

describe('counting', () => {
  const inline = (pr, options = {}) =>
    pr.answer(pr.thread(CODERABBIT, coderabbit.inline(), options));
  const carried = (...items) =>
    fold(`Open (${items.length})`, items.map((item) => `- ${item}`).join('\n'));
  const link = (thread) => `[Round the total](${thread.comments[0].url})`;

  test(
    'cleared threads count',
    gives('CLEAN', (pr) => {
      rabbit.claims(pr, 2);
      inline(pr);
      inline(pr);
    }),
  );
  test(
    'more threads than claimed is no miscount',
    gives('CLEAN', (pr) => {
      rabbit.claims(pr, 1);
      inline(pr);
      inline(pr);
    }),
  );
  test(
    'a deleted thread shows as a miscount',
    gives('MISCOUNT claimed=2 counted=1', (pr) => {
      rabbit.claims(pr, 2);
      inline(pr);
    }),
  );
  test(
    "another review's threads do not make up a count",
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      rabbit.claims(pr, 1);
      inline(pr);
      inline(pr);
      rabbit.claims(pr, 1);
    }),
  );
  test(
    "an earlier commit's threads do not make up a count",
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      pr.review(CODERABBIT);
      inline(pr);
      pr.push();
      rabbit.claims(pr, 1);
    }),
  );
  test(
    "a person's threads do not make up a count",
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      pr.thread(AUTHOR, 'A note.', { review: rabbit.claims(pr, 1) });
    }),
  );
  test(
    'nitpicks do not make up a count',
    gives('MISCOUNT claimed=1 counted=0', (pr) =>
      pr.review(CODERABBIT, coderabbit.review(pr, { actionable: 1, nitpicks: [{}] })),
    ),
  );
  test(
    'comments that failed to post are counted',
    gives('NITPICKS count=1', (pr) =>
      pr.review(
        CODERABBIT,
        `${coderabbit.review(pr, { actionable: 1 })}\n\n${part.finding({ bucket: 'Comments failed to post' })}`,
      ),
    ),
  );
  test(
    'a batch with no count of its own adds to the review that has one',
    gives('CLEAN', (pr) => {
      rabbit.claims(pr, 2);
      inline(pr);
      pr.review(CODERABBIT);
      inline(pr);
    }),
  );
  test(
    'a batch is counted for one review only',
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      rabbit.claims(pr, 1);
      pr.review(CODERABBIT);
      inline(pr);
      rabbit.claims(pr, 1);
    }),
  );
  test(
    'a review takes no more of a batch than it lacks',
    gives('CLEAN', (pr) => {
      rabbit.claims(pr, 2);
      inline(pr);
      rabbit.claims(pr, 1);
      pr.review(CODERABBIT);
      inline(pr);
      inline(pr);
    }),
  );
  test(
    "one review's surplus is not another's",
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      rabbit.claims(pr, 1);
      inline(pr);
      inline(pr);
      rabbit.claims(pr, 1);
    }),
  );
  test(
    'a later clean review does not lift a miscount at the same head',
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      rabbit.claims(pr, 1);
      rabbit.clean(pr);
    }),
  );
  test(
    'Codex saying that there are findings claims one',
    gives('MISCOUNT claimed=1 counted=0', (pr) => pr.review(CODEX, codex.findings(pr)), BY_CODEX),
  );
  test(
    "Codex's state line claims one as well",
    gives(
      'MISCOUNT claimed=1 counted=0',
      (pr) => {
        pr.answer(dex.finds(pr));
        pr.push();
        pr.comment(CODEX, dex.state(pr.head, 'completed', true));
      },
      BY_CODEX,
    ),
  );
  test(
    "a check run's count is met by the threads at the head",
    gives(
      'CLEAN',
      (pr) => {
        pr.answer(pr.thread(BUGBOT, 'A leak.'));
        bugbotCheck(pr, 'found 1 potential issue');
      },
      BY_BUGBOT,
    ),
  );
  test(
    "a check run's count uses each thread once",
    gives(
      'MISCOUNT claimed=2 counted=1',
      (pr) => {
        pr.answer(pr.thread(BUGBOT, 'A leak.'));
        bugbotCheck(pr, 'found 2 potential issues');
      },
      BY_BUGBOT,
    ),
  );
  test(
    "older threads count where the vendor's count includes them",
    gives(
      'CLEAN',
      (pr) => {
        const old = pr.answer(pilot.finds(pr));
        pr.push();
        pilot.doubts(pr, 1, carried(link(old)));
      },
      BY_COPILOT,
    ),
  );
  test(
    'an older thread does not stand for one that is marked new',
    gives(
      'MISCOUNT claimed=2 counted=1',
      (pr) => {
        const old = pr.answer(pilot.finds(pr));
        pr.answer(pilot.finds(pr));
        pr.push();
        pilot.doubts(pr, 2, carried(link(old), '[Guard the empty cart](#discussion_r1) · New'));
      },
      BY_COPILOT,
    ),
  );
  test(
    'a thread from after a review is not among its older ones',
    gives(
      'MISCOUNT claimed=1 counted=0',
      (pr) => {
        pilot.doubts(pr, 1, carried('[Gone](#discussion_r1)'));
        pr.answer(pilot.finds(pr));
      },
      BY_COPILOT,
    ),
  );
  test(
    "a review's own thread is not also among its older ones",
    gives(
      'MISCOUNT claimed=2 counted=1',
      (pr) => {
        pilot.doubts(pr, 2, carried('[Gone](#discussion_r1)', '[Here](#discussion_r2)'));
        pr.answer(pr.wait(-1).thread(COPILOT, copilot.inline()));
      },
      BY_COPILOT,
    ),
  );

  test('a miscount that two posts repeat is one item', async () => {
    const pr = pullRequest();
    pr.review(CODEX, codex.findings(pr));
    pr.comment(CODEX, dex.state(pr.head, 'completed', true));
    expect(await openIn(pr, BY_CODEX)).toMatchObject([
      { kind: 'miscount', title: 'Codex claims 1 finding, and 0 could be found' },
    ]);
  });
  test(
    'dismissing a miscount does not cover a thread deleted later',
    gives('MISCOUNT claimed=2 counted=0', async (pr) => {
      rabbit.claims(pr, 2);
      inline(pr);
      await dismissAll(pr);
      pr.state.threads = [];
    }),
  );
  test(
    'comments that failed to post in another review do not make up a count',
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      rabbit.reviews(pr, part.finding({ bucket: 'Comments failed to post' }));
      rabbit.claims(pr, 1);
    }),
  );
  test(
    'an earlier finding in a body is no older thread',
    gives(
      'MISCOUNT claimed=1 counted=0',
      (pr) => {
        pilot.doubts(pr, 1, carried('Guard the total'));
        pr.push();
        pilot.doubts(pr, 1, carried('[Gone](#discussion_r1)'));
      },
      BY_COPILOT,
    ),
  );
  test(
    'a finding that one review has counted is not lent to another',
    gives('MISCOUNT claimed=1 counted=0', (pr) => {
      const failed = part.finding({ bucket: 'Comments failed to post' });
      rabbit.reviews(pr, failed);
      pr.review(CODERABBIT, failed);
      rabbit.claims(pr, 1);
    }),
  );
});

describe('other bots', () => {
  const beside = (result, tell, inputs = {}) =>
    gives(
      result,
      async (pr) => {
        rabbit.clean(pr);
        await tell(pr);
      },
      inputs,
    );
  test(
    "another bot's review with text holds",
    beside('OTHERBOT', (pr) => pr.review(LINTER, 'Two lines are long.')),
  );
  test(
    "another bot's approval with text holds",
    beside('OTHERBOT', (pr) => pr.review(LINTER, 'Fine, but slow.', { state: 'APPROVED' })),
  );
  test(
    "another bot's review that names no commit holds if it is newer than the head",
    beside('OTHERBOT', (pr) => pr.review(LINTER, 'Too long.', { commit: null })),
  );
  test(
    "another bot's thread outlives a push",
    gives('OTHERBOT', (pr) => {
      pr.thread(LINTER, 'Too long.');
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    "another bot's thread resolved in silence holds",
    beside('OTHERBOT', (pr) => pr.resolve(pr.thread(LINTER, 'Too long.'))),
  );
  test(
    "another bot's review with findings holds though its threads are answered",
    beside('OTHERBOT', (pr) => pr.answer(pilot.finds(pr))),
  );
  test(
    "another bot's clean count does not hide a finding in its body",
    beside('OTHERBOT', (pr) => pilot.says(pr, part.unknown())),
  );
  test(
    "another bot's unknown layout holds beside its clean review",
    beside('OTHERBOT', (pr) => {
      pilot.clean(pr);
      pilot.mumbles(pr);
    }),
  );
  test(
    "another bot's review that is too deep to read holds",
    beside('OTHERBOT', (pr) => pilot.says(pr, '<blockquote>'.repeat(120))),
  );
  test(
    "another bot's review emptied by a person holds",
    beside('OTHERBOT', (pr) => pr.edit(pr.review(LINTER, 'Too long.'), '', AUTHOR)),
  );
  test(
    "another bot's review that gives no verdict holds",
    beside('OTHERBOT', (pr) => pr.review(BUGBOT, 'Looks safe, mostly.', { state: 'APPROVED' })),
  );
  test("another bot's review whose text is gone holds, and is shown as it is now", async () => {
    const pr = pullRequest();
    rabbit.clean(pr);
    pr.edit(pr.review(LINTER, 'Too long.'), 'Fine.', AUTHOR).history[1].body = null;
    expect(await openIn(pr)).toMatchObject([
      { kind: 'other-review', reviewer: 'linter[bot]', quote: 'Fine.' },
    ]);
  });
  test(
    "dismissing another bot's review does not cover what it writes there later",
    beside('OTHERBOT', async (pr) => {
      const review = pr.review(LINTER, 'Too long.');
      await dismissAll(pr);
      pr.edit(review, 'A secret is in the diff.');
    }),
  );
  test(
    "another bot's clean review is no completion",
    gives('PENDING', (pr) => pilot.clean(pr)),
  );

  test(
    'an answered thread passes',
    beside('CLEAN', (pr) => pr.answer(pr.thread(LINTER, 'Too long.'))),
  );
  test(
    'a positively clean review passes',
    beside('CLEAN', (pr) => pilot.clean(pr)),
  );
  test('a known refusal passes', beside('CLEAN', pilot.refuses));
  test(
    'a comment passes',
    beside('CLEAN', (pr) => pr.comment(LINTER, 'Coverage fell by 2%.')),
  );
  test(
    'an approval with no text passes',
    beside('CLEAN', (pr) => pr.review(LINTER, ' \n', { state: 'APPROVED' })),
  );
  test(
    'a review that was never submitted passes',
    beside('CLEAN', (pr) => pr.review(LINTER, 'Too long.', { state: 'PENDING' })),
  );
  test(
    'a review of an earlier commit passes',
    gives('CLEAN', (pr) => {
      pr.review(LINTER, 'Too long.');
      pr.review(LINTER, 'Too long.', { commit: null });
      pr.push();
      rabbit.clean(pr);
    }),
  );
  test(
    'a section that is declared harmless passes',
    beside('CLEAN', (pr) => pilot.says(pr, part.unknown()), {
      'harmless-sections': 'Worth a second thought',
    }),
  );
  test(
    'files that its filters exclude pass',
    gives(
      'CLEAN',
      (pr) => {
        pilot.clean(pr);
        rabbit.reviews(pr, part.info(part.filtered('a.lock')));
      },
      BY_COPILOT,
    ),
  );
  test(
    "people's threads pass",
    beside('CLEAN', (pr) => {
      pr.thread(MAINTAINER, 'Rename this.');
      pr.thread(null, 'And this.');
    }),
  );
  test(
    "a clean review passes beside an earlier commit's findings",
    gives('CLEAN', (pr) => {
      pr.answer(pilot.finds(pr));
      pr.push();
      rabbit.clean(pr);
      pilot.clean(pr);
    }),
  );
  test(
    "another bot's review of the same second as the head holds",
    gives('OTHERBOT', (pr) => {
      pr.wait(-1).review(LINTER, 'Too long.', { commit: null });
      rabbit.clean(pr);
    }),
  );
  test(
    "another bot's review that gives no verdict holds beside its clean comment",
    beside('OTHERBOT', (pr) => {
      pr.review(CODEX, 'Security review: nothing to report.');
      dex.clean(pr);
    }),
  );
  test(
    'an approval in a known layout passes',
    gives(
      'CLEAN',
      (pr) => {
        pilot.clean(pr);
        pr.review(CODERABBIT, part.info(part.read('a.ts')), { state: 'APPROVED' });
      },
      BY_COPILOT,
    ),
  );
  test("another bot's count of zero is not clean in a review that cannot be read", async () => {
    const pr = pullRequest();
    rabbit.clean(pr);
    pilot.clean(pr);
    const { settings } = await pr.judge();
    const unsure = (reader) => ({
      ...reader,
      read: (output) =>
        reader.read(output).map((said) => ({ ...said, signal: { is: 'unreadable' } })),
    });
    const readers = settings.readers.map((reader) =>
      reader.name === 'copilot' ? unsure(reader) : reader,
    );
    expect(judge(pr.snapshot(), { ...settings, readers }).verdict.word).toBe('OTHERBOT');
  });
});
