import { describe, expect, test } from '@jest/globals';
import { follow, printedAction } from './follow.js';
import {
  AUTHOR,
  bot,
  BY_CODEX,
  BY_COPILOT,
  change,
  CODERABBIT,
  COPILOT,
  dex,
  judged,
  MAINTAINER,
  OUTSIDER,
  part,
  pilot,
  pullRequest,
  rabbit,
  withoutFacts,
} from './support.js';

const FALLBACK = { fallback: 'maintainer' };
const timesOut = (pr) => {
  pr.published();
  pr.wait(900);
};
const hides = (pr) => rabbit.reviews(pr, part.finding());
const skips = (pr) => rabbit.reviews(pr, part.info(part.skipped('src/cart.ts')));

/** A test: the story holds with `result`, and the printed action leads to CLEAN in one step. */
const clears =
  (result, tell, inputs = {}, prefer = undefined) =>
  async () => {
    const pr = pullRequest();
    tell(pr);
    const outcome = await pr.judge(inputs);
    expect(outcome.result).toBe(result);
    follow(pr, outcome, prefer);
    expect(await pr.judge(inputs)).toMatchObject({
      verdict: { word: 'CLEAN' },
      head: outcome.head,
      rejected: [],
    });
  };

describe('the printed action clears', () => {
  test(
    'a draft',
    clears('ERROR reason=draft', (pr) => {
      rabbit.clean(pr);
      pr.state.pull.isDraft = true;
    }),
  );
  test(
    'a body past a limit',
    clears('ERROR reason=limit', (pr) => pr.review(CODERABBIT, '<blockquote>'.repeat(120))),
  );
  test('a refusal', clears('NOT_REVIEWED reason=quota', rabbit.refuses));
  test("Copilot's refusal", clears('NOT_REVIEWED reason=quota', pilot.refuses, BY_COPILOT));
  test(
    'a refusal, through the maintainer',
    clears('NOT_REVIEWED reason=quota fallback=maintainer', dex.refuses, {
      ...BY_CODEX,
      ...FALLBACK,
    }),
  );
  test(
    'a refusal, through another reviewer',
    clears('NOT_REVIEWED reason=quota fallback=codex', pilot.refuses, {
      ...BY_COPILOT,
      fallback: 'codex',
    }),
  );
  test(
    'a refusal, through a stand-in that answered in an unknown layout',
    clears(
      'NOT_REVIEWED reason=quota fallback=copilot',
      (pr) => {
        rabbit.refuses(pr);
        pr.review(COPILOT, 'A new layout.');
      },
      { fallback: 'copilot' },
    ),
  );
  test(
    'a review that has not started',
    clears('PENDING', () => {}),
  );
  test('a review that is running', clears('PENDING', rabbit.starts));
  test(
    'a review that a new base voided',
    clears('PENDING', (pr) => {
      rabbit.clean(pr);
      pr.event('base-change');
    }),
  );
  test(
    "a maintainer's missing review",
    clears('PENDING', () => {}, { reviewers: 'maintainer' }),
  );
  test('a timeout', clears('TIMEOUT', timesOut));
  test(
    'a review that never ends',
    clears('TIMEOUT', (pr) => {
      rabbit.check(pr, false);
      timesOut(pr);
    }),
  );
  test(
    'a timeout, through the maintainer',
    clears('TIMEOUT fallback=maintainer', timesOut, FALLBACK),
  );
  test(
    'open threads',
    clears('SUGGESTIONS count=2', (pr) => {
      rabbit.finds(pr);
      rabbit.finds(pr);
    }),
  );
  test(
    'a request for changes',
    clears('SUGGESTIONS count=0 changes=requested', (pr) =>
      rabbit.claims(pr, 0, { state: 'CHANGES_REQUESTED' }),
    ),
  );
  test(
    'a miscount',
    clears('MISCOUNT claimed=1 counted=0', (pr) => rabbit.claims(pr, 1)),
  );
  test(
    'findings in a body',
    clears('NITPICKS count=2', (pr) => {
      hides(pr);
      skips(pr);
    }),
  );
  test('an unread file, through a dismissal', clears('NITPICKS count=1', skips));
  test('an unread file, through a full review', clears('NITPICKS count=1', skips, {}, 'sentence'));
  test(
    'files that Copilot left unread, through a new review',
    clears('NITPICKS count=2', (pr) => pilot.skims(pr, 1), BY_COPILOT, 'sentence'),
  );
  test(
    'a failed check',
    clears('PREMERGE count=1', (pr) => rabbit.clean(pr, part.premerge(['Title', '❌ Error']))),
  );
  test(
    'a risk',
    clears('RISK', (pr) => rabbit.clean(pr, part.risk('High'))),
  );
  test(
    'a risk whose thread was resolved in silence',
    clears('RISK', (pr) => {
      pr.resolve(rabbit.finds(pr));
      rabbit.clean(pr, part.risk('High'));
    }),
  );
  test(
    'a change of configuration',
    clears('RISK', (pr) => {
      pr.push({ '.coderabbit.yml': 'a\n' });
      rabbit.reviews(pr, part.info(part.filtered('a.ts')));
    }),
  );
  test(
    'an unknown layout',
    clears('UNREAD format=layout', (pr) => pilot.mumbles(pr), BY_COPILOT),
  );
  test(
    'an unknown section',
    clears('UNREAD format=section', (pr) => rabbit.reviews(pr, part.unknown())),
  );
  test(
    'text that was edited away',
    clears('UNREAD format=edited', (pr) => {
      pr.edit(rabbit.clean(pr), 'Fine.', AUTHOR).history[1].body = null;
    }),
  );
  test(
    'a deleted comment',
    clears('UNREAD format=deleted', (pr) => {
      rabbit.reviews(pr);
      pr.event('comment-deleted', { subject: CODERABBIT });
    }),
  );
  test(
    'a silent resolve',
    clears('UNREPLIED count=1', (pr) => pr.resolve(rabbit.finds(pr), OUTSIDER)),
  );
  test(
    'another bot',
    clears('OTHERBOT', (pr) => {
      rabbit.clean(pr);
      pr.review(bot('linter'), 'See below.');
      pr.thread(bot('linter'), 'Too long.');
    }),
  );

  test('a fact that was not read, through a recheck', async () => {
    const pr = pullRequest();
    rabbit.starts(pr);
    rabbit.clean(pr);
    const outcome = await judged(withoutFacts(pr.snapshot()));
    expect(outcome.result).toBe('ERROR reason=api');
    const { id } = pr.comment(MAINTAINER, /^Comment `(.+?)`/.exec(printedAction(outcome).text)[1]);
    expect(await pr.judge()).toMatchObject({ result: 'CLEAN', rechecks: [id] });
  });

  test('a finding in a body, through a fix', async () => {
    const pr = pullRequest();
    hides(pr);
    expect(printedAction(await pr.judge()).text).toMatch(/^Fix the lines below and push/);
    change(pr, { 1: 'using handle = open();' });
    rabbit.clean(pr);
    expect(await pr.result()).toBe('CLEAN');
  });
});

test('the printed command clears nothing as it stands', async () => {
  const pr = pullRequest();
  hides(pr);
  pr.comment(MAINTAINER, printedAction(await pr.judge()).command);
  expect(await pr.result()).toBe('NITPICKS count=1');
});
