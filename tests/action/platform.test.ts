// What real GitHub and real runners are reported to do.
import { describe, expect, test } from '@jest/globals';
import { coderabbit, codex, copilot } from '../support/bodies.js';
import { events } from '../support/events.js';
import {
  bot,
  CODERABBIT,
  CODEX,
  COPILOT,
  faults,
  MAINTAINER,
  OUTSIDER,
  Refusal,
} from '../support/github/index.js';
import { reviewClean, reviewWithFindings, startReview, summarise } from '../support/scenes.js';
import { clock, github, look, MINUTE, pull, repo, run, SECOND, shown, wait } from './harness.js';

function privateBot(login) {
  const account = bot(login);
  return { ...account, app: { ...account.app!, isPrivate: true } };
}

/** Rewrites the data of the next GraphQL answers. */
function tamper(change, times = Infinity) {
  const answer = (real) => {
    const body = structuredClone(real.body);
    if (body.data.repository?.pullRequest) change(body.data.repository.pullRequest);
    return { ...real, body };
  };
  github.fail('POST /graphql', { lands: true, answer }, times);
}

describe('a private App', () => {
  test('does not stop a pass', async () => {
    reviewClean(pull);
    pull.checkRun(privateBot('house-ci'), { name: 'build', conclusion: 'success' });
    expect([(await look()).result, shown()]).toEqual(['CLEAN', 'pass']);
  });

  test.each([
    ['is identified over REST when it is the reviewer', 'house-reviewer', 'CLEAN'],
    ["cannot lend its check run the reviewer's name", 'impostor', 'PENDING'],
  ])('%s', async (_, login, verdict) => {
    const { id, app } = privateBot('house-reviewer');
    repo.push({
      '.github/interlock.yml': `declared-reviewers:
  house:
    writes: check-run
    account-id: ${id}
    app-id: ${app.id}
    name: House review
    clean: Nothing to report
`,
    });
    const output = { name: 'House review', conclusion: 'success', summary: 'Nothing to report' };
    pull.checkRun(privateBot(login), output);
    expect((await look({ reviewers: 'house' })).result).toBe(verdict);
  });
});

test("a CI job's output is never asked for", async () => {
  reviewClean(pull);
  pull.checkRun(bot('builder'), { name: 'build', conclusion: 'success', text: 'A long log.' });
  const answers: unknown[] = [];
  const record = (real) => (answers.push(real.body), real);
  github.fail(() => true, { lands: true, answer: record }, Infinity);
  expect((await look()).result).toBe('CLEAN');
  expect(JSON.stringify(answers)).toContain('"build"');
  expect(JSON.stringify(answers)).not.toContain('A long log.');
});

test('a permission error names the field that failed', async () => {
  const refuse = () => {
    throw new Refusal(403, 'Resource not accessible by integration');
  };
  github.extend({ fields: { PullRequest: { reactions: refuse } } });
  const { result, log } = await look();
  expect(result).toBe('ERROR reason=config');
  expect(log).toContain('at repository.pullRequest.reactions');
});

describe('where GitHub lists no files', () => {
  const hideFiles = () =>
    github.extend({ fields: { PullRequest: { files: () => null, changedFiles: () => 0 } } });

  test('a review still counts', async () => {
    hideFiles();
    reviewClean(pull);
    expect((await look()).result).toBe('CLEAN');
  });

  test('nothing is exempt', async () => {
    hideFiles();
    expect((await look({ 'exempt-paths': '**' })).result).toBe('PENDING');
  });
});

test.each(['reviews', 'comments', 'commits', 'files', 'reactions', 'timelineItems'])(
  'a null node among the %s is no error',
  async (list) => {
    reviewClean(pull);
    tamper((data) => data[list]?.nodes.push(null));
    expect((await look()).result).toBe('CLEAN');
  },
);

test("a null node in place of another bot's finding holds until someone has looked", async () => {
  reviewClean(pull);
  pull.thread(COPILOT, copilot.inline());
  tamper((data) => data.reviewThreads.nodes.fill(null));
  const { result, log } = await look();
  expect(result).toBe('UNREAD format=unshown');
  pull.comment(MAINTAINER, `/interlock dismiss ${/f-\w+/.exec(log)![0]} Read it in the browser.`);
  expect((await look()).result).toBe('CLEAN');
});

test('a null node in place of a file ends an exemption by path', async () => {
  tamper((data) => data.files.nodes.push(null));
  expect((await look({ 'exempt-paths': 'src/**' })).result).toBe('PENDING');
});

test.each([
  ['a timeout', faults.status(502)],
  [
    'a limit on resources',
    {
      answer: {
        status: 200,
        body: { errors: [{ type: 'RESOURCE_LIMITS_EXCEEDED', message: 'Too much.' }] },
      },
    },
  ],
])('a query that ends in %s is sent again with smaller pages', async (_, fault) => {
  reviewWithFindings(pull, 60);
  const isHeavy = ({ body }) => Number(/reviewThreads\(first: (\d+)/.exec(body.query)?.[1]) > 25;
  github.fail(isHeavy, fault, Infinity);
  expect((await look()).result).toBe('SUGGESTIONS count=60');
});

test('a probe that is refused is dropped, and the wait goes on', async () => {
  github.fail(/reactions$/, faults.status(403, 'Resource not accessible by integration'), Infinity);
  clock.after(35 * SECOND, () => pull.comment(CODEX, codex.clean(pull)));
  expect((await wait({ reviewers: 'codex' })).result).toBe('CLEAN');
  expect(github.sent(/reactions$/)).toHaveLength(1);
});

test('a thread that is deleted while it is watched is judged as deleted', async () => {
  const [thread] = reviewWithFindings(pull);
  repo.catchUp();
  const event = events.reviewComment(thread.reply(MAINTAINER, 'Looking.'));
  clock.after(15 * SECOND, () => {
    for (const comment of thread.comments) comment.delete();
    github.extend({ fields: { Query: { nodes: (_, { ids }) => ids.map(() => null) } } });
  });
  expect((await run(event)).result).toBe('MISCOUNT claimed=1 counted=0');
});

test('a comment that is deleted in the middle of a read starts the read again', async () => {
  startReview(pull);
  reviewClean(pull);
  const gone = { errors: [{ type: 'NOT_FOUND', message: 'Could not resolve to a node.' }] };
  github.fail(({ body }) => /userContentEdits/.test(body.query), {
    answer: { status: 200, body: gone },
  });
  expect((await look()).result).toBe('CLEAN');
});

test("a bot's review that a person edited is restored from its latest revisions alone", async () => {
  const review = pull.review(COPILOT, 'An early draft.');
  for (let count = 0; count < 150; count++) review.edit(`Draft ${count}.`);
  review.edit(copilot.clean()).edit('Ticked a box.', MAINTAINER);
  expect((await look({ reviewers: 'copilot' })).result).toBe('CLEAN');
  expect(github.sent(({ body }) => /userContentEdits/.test(body.query))).toHaveLength(1);
});

test.each([
  ['method', 'CLEAN'],
  ['block_on', 'ERROR reason=config'],
  ['reviewer', 'ERROR reason=config'],
])('the variable for an input named %s gives %s', async (name, verdict) => {
  reviewClean(pull);
  expect((await look({ [name]: 'low' })).result).toBe(verdict);
});

test.each(['workflow_run', 'merge_group', 'check_suite', 'comment', 'issue', 'before'])(
  'a payload may give %s as null',
  async (field) => {
    reviewClean(pull);
    const { name, payload } = events.pullRequest(pull);
    expect((await run({ name, payload: { ...payload, [field]: null } })).result).toBe('CLEAN');
  },
);

describe('a replica that lags', () => {
  test("is read again until it has the event's review", async () => {
    reviewClean(pull);
    const review = pull.review(COPILOT, copilot.findings());
    const thread = review.thread(copilot.inline());
    [pull.reviews, pull.threads] = [[], []];
    clock.after(1.2 * SECOND, () => ([pull.reviews, pull.threads] = [[review], [thread]]));
    expect([(await run(events.review(review))).result, shown()]).toEqual(['OTHERBOT', 'hold']);
  });

  test("is read again until it has the event's push", async () => {
    reviewClean(pull);
    const old = pull.headCommit;
    const pushed = repo.commitAt(pull.push({ 'src/cart.ts': 'unreviewed\n' }));
    const event = events.pullRequest(pull);
    pull.headCommit = old;
    clock.after(1.2 * SECOND, () => (pull.headCommit = pushed));
    expect((await run(event, { timeout: 0 })).result).toBe('PENDING');
    expect([shown(old.sha), shown(pushed.sha)]).toEqual(['absent', 'hold']);
  });

  test.each([
    ['reopened', { state: 'CLOSED' }, { state: 'OPEN' }, 'pass'],
    ['ready_for_review', { isDraft: true }, { isDraft: false }, 'pass'],
    ['converted_to_draft', { isDraft: false }, { isDraft: true }, 'hold'],
  ])('is read again until it shows %s', async (action, before, after, state) => {
    reviewClean(pull);
    Object.assign(pull, before);
    clock.after(1.2 * SECOND, () => Object.assign(pull, after));
    await run(events.pullRequest(pull, action));
    expect(shown()).toBe(state);
  });

  test('is read again until it has the new base', async () => {
    reviewClean(pull);
    pull.baseBranch = 'release';
    const event = events.pullRequest(pull, 'edited');
    pull.baseBranch = 'main';
    clock.after(1.2 * SECOND, () => pull.changeBase('release'));
    expect((await run(event, { timeout: 0 })).result).toBe('PENDING');
  });

  test('is read again until it has the new pull request', async () => {
    reviewClean(pull);
    repo.pulls.pop();
    clock.after(1.2 * SECOND, () => repo.pulls.push(pull));
    expect((await run(events.pullRequest(pull, 'opened'))).result).toBe('CLEAN');
  });

  test('is read again until the review is dismissed', async () => {
    const approval = pull.approve();
    clock.after(1.2 * SECOND, () => (approval.state = 'DISMISSED'));
    await run(events.review(approval, 'dismissed'), { reviewers: 'maintainer' });
    expect(shown()).toBe('hold');
  });

  test.each([false, true])(
    'is read again until it has a relayed push (fork: %s)',
    async (isFork) => {
      pull.isFork = isFork;
      const old = pull.headCommit;
      const pushed = repo.commitAt(pull.push({ 'src/cart.ts': 'unreviewed\n' }));
      const event = events.workflowRun(pull);
      pull.headCommit = old;
      clock.after(1.2 * SECOND, () => (pull.headCommit = pushed));
      await run(event, { timeout: 0 });
      expect(shown(pushed.sha)).toBe('hold');
    },
  );

  test('is given only a few seconds, since the comment may have been deleted', async () => {
    reviewClean(pull);
    const comment = pull.comment(OUTSIDER, '/interlock recheck');
    comment.delete();
    expect((await run(events.comment(comment))).result).toBe('CLEAN');
    expect(clock.elapsed).toBeLessThan(6 * SECOND);
  });
});

describe("a runner whose clock is wrong goes by GitHub's", () => {
  const skewed = (offsetMs) => ({
    clock: {
      now: () => clock.now() + offsetMs,
      sleep: (...args: [number]) => clock.sleep(...args),
    },
  });

  test('an hour fast, it lets no fallback in', async () => {
    startReview(pull);
    pull.approve();
    const { result } = await look({ fallback: 'maintainer' }, skewed(60 * MINUTE));
    expect(result).toBe('PENDING');
  });

  test('a minute fast, it still lets evidence settle', async () => {
    repo.catchUp();
    summarise(pull, coderabbit.clean(pull));
    clock.after(5 * SECOND, () => pull.thread(CODERABBIT, coderabbit.inline()));
    expect((await look({}, skewed(MINUTE))).result).toBe('SUGGESTIONS count=1');
  });

  test.each([60, -60])('%d minutes off, it waits for as long as it should', async (minutes) => {
    expect((await wait({ timeout: 120 }, skewed(minutes * MINUTE))).result).toBe('TIMEOUT');
    expect(Math.round(clock.elapsed / (10 * SECOND))).toBe(12);
  });
});

test('a second request to Copilot is watched, so the run does not end on its old review', async () => {
  pull.review(COPILOT, copilot.clean());
  repo.catchUp();
  pull.requestReview(COPILOT, MAINTAINER);
  clock.after(40 * SECOND, () => pull.review(COPILOT, copilot.findings()).thread(copilot.inline()));
  const { result } = await run(events.pullRequest(pull, 'review_requested'), {
    reviewers: 'copilot',
  });
  expect([result, shown()]).toEqual(['SUGGESTIONS count=1', 'hold']);
});
