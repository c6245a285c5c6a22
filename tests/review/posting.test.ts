import { readFileSync, rmSync, utimesSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { bot, CODEX, DEPENDABOT, faults, MAINTAINER } from '../support/github/index.js';
import { MODEL_FLAGS, model } from './support/command.js';
import { rechecking } from './support/model.js';
import { CART, claim, GOOD_LINE, reporting } from './support/samples.js';
import { errorSaying, openPull, openReviewedPull, submitPendingReview } from './support/pull.js';

const CREATE_REVIEW = /^POST \/pulls\/1\/reviews$/;
const LEDGER_PATH = '.git/interlock/ledgers/acme/shop/pr1.json';

describe('preflight and pinning', () => {
  test('stops for a draft, a closed pull request and a bot’s lockfiles, without a verdict', async () => {
    const { review, pull } = await openPull({
      isDraft: true,
      author: DEPENDABOT,
      files: { 'yarn.lock': 'a\n' },
    });
    const stopped = (reason) => ({
      code: 0,
      json: { status: 'stopped', verdict: null, reason: expect.stringMatching(reason) },
    });
    expect(await review({})).toMatchObject(stopped(/draft/));
    expect(await review({}, '--draft')).toMatchObject(stopped(/only lockfiles/));
    pull.close();
    expect(await review({})).toMatchObject(stopped(/closed/));
    expect(model.calls).toEqual([]);
  });

  test('posts nothing if the head moves during the review, or cannot be fetched', async () => {
    const { review, pull, github } = await openPull();
    const moving = {
      'bug-detector': () => {
        pull.push();
        return { findings: [claim()] };
      },
    };
    expect(await review(moving, '--post', '--auto')).toMatchObject(errorSaying(/head moved/));
    expect(await review(reporting(claim()), '--post', '--auto')).toMatchObject(
      errorSaying(/could not be fetched from origin.*Fetch refs\/pull\/1\/head/),
    );
    expect(github.bill.writes).toBe(0);
  });
});

describe('a pull request that is not checked out', () => {
  test('is fetched and reviewed, and the checkout stays as it was', async () => {
    const { review, checkout } = await openPull();
    checkout.git('update-ref', 'refs/pull/1/head', checkout.head);
    const clone = checkout.cloneMain();
    clone.write('src/cart.js', 'my own work');

    const { code, json } = await review(reporting(claim()), '--dir', clone.dir);

    expect(code).toBe(0);
    expect(json).toMatchObject({ head: checkout.head, findings: [{ line: 3 }] });
    expect(clone.git('rev-parse', 'HEAD')).toBe(checkout.base);
    expect(clone.git('status', '--short')).toBe('M src/cart.js');
    expect(clone.git('worktree', 'list').split('\n')).toHaveLength(1);
  });
});

describe('a body that the browser erased', () => {
  const gateInputs = { 'review-account': 'maintainer' };
  const withoutThread = claim({
    line: 30,
    evidence: 'rate24 = 24',
    description: 'This rate is in percent, unlike the rest.',
  });

  async function submitErased(typed) {
    const opened = await openPull({ title: 'Cleanup: the cart' });
    await opened.review(reporting(claim(), withoutThread), '--post');
    submitPendingReview(opened.pull);
    opened.pull.reviews[0].body = typed;
    return opened;
  }

  test('drops no finding, and is restored on --post below what the person typed', async () => {
    const { runCommand, github, pull, runGate, review } = await submitErased('Have a look.');
    const writes = github.bill.writes;
    const { json, stderr } = await review({});
    expect(json).toMatchObject({
      status: 'nothing-new',
      earlier: [{ state: 'open' }, { state: 'open' }],
    });
    expect(stderr).toContain('interlock review sync 1 --post');
    expect(github.bill.writes).toBe(writes);

    expect((await runCommand('sync', '1', '--post')).stderr).toContain('Restored the text');
    expect(pull.reviews[0].body).toMatch(
      /^Have a look\.\n\n## Interlock review[^]*coverage=full -->$/,
    );
    pull.threads[0].reply(MAINTAINER, 'Known.').resolve(MAINTAINER);
    expect(await runGate(gateInputs)).toMatch(/^NITPICKS count=1/);
  });

  test('goes into a review of its own, once, if GitHub will not edit it', async () => {
    const { runCommand, github, pull, checkout, syncLedger } = await submitErased('');
    github.fail(/^PUT /, faults.status(422, 'No'));
    await runCommand('sync', '1', '--post');
    await runCommand('sync', '1', '--post');
    expect(pull.reviews.map(({ body }) => body.endsWith('coverage=full -->'))).toEqual([
      false,
      true,
    ]);

    rmSync(join(checkout.dir, LEDGER_PATH));
    expect((await syncLedger()).findings).toMatchObject([{ state: 'open' }, { state: 'open' }]);
  });
});

describe('a pending review', () => {
  test('is saved, sent on --post without asking the model again, edited, submitted and synced', async () => {
    const { review, syncLedger, pull, github, checkout, runCommand } = await openPull();
    const others = [
      claim({
        category: 'SEC',
        description: 'Prices from the client are trusted without any check.',
      }),
      claim({ category: 'PERF', description: 'The length is computed anew in every round.' }),
    ];
    expect((await review(reporting(claim(), ...others))).json).toMatchObject({
      posting: [{ state: 'pending' }],
      findings: { length: 3 },
    });
    expect(await review({}, '--reason', 'again')).toMatchObject(errorSaying(/review discard 1/));
    expect(github.bill.writes).toBe(0);

    const { code, stdout } = await runCommand('1', ...MODEL_FLAGS, '--post');
    expect(code).toBe(0);
    expect(model.calls).toEqual([]);
    expect(github.sent(CREATE_REVIEW)[0].body.event).toBeUndefined();
    expect(stdout).toContain('The proposed event is REQUEST_CHANGES');
    expect(stdout).not.toContain(claim().description);
    expect(pull.reviews).toMatchObject([
      {
        state: 'PENDING',
        body: expect.stringMatching(
          new RegExp(`head=${pull.head} digest=\\w{16} coverage=full -->$`),
        ),
      },
    ]);
    expect(checkout.git('for-each-ref', '--format=%(objectname)', 'refs/interlock')).toBe(
      pull.head,
    );
    expect(await review({})).toMatchObject(errorSaying(/still pending/));

    pull.threads[1].comments[0].edit('Please check the price on the server.');
    pull.threads[2].comments[0].delete();
    submitPendingReview(pull);
    expect((await syncLedger()).findings).toMatchObject([
      { state: 'open' },
      { state: 'open' },
      { state: 'dropped' },
    ]);
    expect((await runCommand('ledger', '1')).stdout).toMatch(
      /1 review, 2 standing findings[^]*pr1-f3 dropped/,
    );
    expect((await review({}, '--post')).json).toMatchObject({
      status: 'nothing-new',
      mode: 'same',
      verdict: null,
    });
    expect(await review({}, '--full')).toMatchObject(errorSaying(/needs a --reason/));
  });

  test('that is deleted is declined, and its ids are not used again', async () => {
    const { review, syncLedger, pull, runCommand } = await openPull();
    await review(reporting(claim()), '--post');
    expect(await runCommand('discard', '1')).toMatchObject(errorSaying(/discard 1 --post/));
    expect((await runCommand('discard', '1', '--post')).code).toBe(0);
    expect(pull.reviews).toEqual([]);
    expect(await syncLedger()).toMatchObject({ reviews: [{ state: 'declined' }], findings: [] });
    expect((await review(reporting(claim()))).json).toMatchObject({
      mode: 'full',
      findings: [{ id: 'pr1-f2' }],
    });
  });

  test('of the account’s own stops a post before any tokens are spent', async () => {
    const { review, pull } = await openPull();
    pull.review(MAINTAINER, 'My notes', { state: 'PENDING' });
    expect(await review(reporting(claim()), '--post')).toMatchObject(
      errorSaying(/permits only one/),
    );
    expect(model.calls).toEqual([]);
  });
});

describe('automatic posting', () => {
  test('follows a finding through an empty commit, a failed recheck, a partial fix and the fix', async () => {
    const { review, push, pull, thread } = await openReviewedPull();
    expect(pull.reviews[0].state).toBe('CHANGES_REQUESTED');
    expect(thread.comments[0].body).toEqual(
      `**High · BUG** (pr1-f1): ${claim().description}\n\n\`\`\`suggestion\n${GOOD_LINE}\n\`\`\``,
    );
    push({});
    expect((await review(rechecking('fixed'))).json.verdict).toMatchObject({
      event: 'REQUEST_CHANGES',
      class: 'fix-incomplete',
    });
    expect(model.calls).toEqual([]);

    thread.comments[0].edit('As a person put it.');
    push({ 'src/cart.js': `// Totals\n${CART.buggy}` });
    expect(await review({ 'fix-verifier': 'Fixed!' })).toMatchObject({
      code: 1,
      json: { earlier: [{ state: 'open' }], posting: [] },
    });
    const { json } = await review(
      { ...rechecking('partially_fixed'), ...reporting(claim({ line: 4 })) },
      '--post',
      '--auto',
    );
    expect(json).toMatchObject({
      mode: 'incremental',
      findings: [],
      rejected: [{ by: 'G11' }],
      earlier: [{ line: 4, state: 'open' }],
    });
    expect(model.callsTo('bug-detector')[0].data.diff.match(/ \+ .*/g)).toEqual([' + // Totals']);
    expect(model.callsTo('fix-verifier')[0].data.findings[0].description).toBe(
      'As a person put it.',
    );

    push({ 'src/cart.js': CART.fixed });
    pull.checkRun(bot('ci'), { name: 'test', conclusion: 'success' });
    pull.status(null, 'Interlock', 'pending');
    expect((await review(rechecking('fixed'), '--post', '--auto')).json).toMatchObject({
      ci: 'green',
      verdict: { event: 'APPROVE', class: 'fix-verified' },
      posting: [{ event: 'COMMENT' }],
    });
    expect(thread.isResolved).toBe(true);
    expect(thread.comments[1].body).toBe('Fixed: The loop now stops at the last item.');

    thread.unresolve();
    expect((await review({}, '--post', '--auto')).json.heldThreads).toMatchObject([
      { finding: 'pr1-f1' },
    ]);
    expect(thread.isResolved).toBe(false);
  });

  test('reviews in full after a force-push, and rebuilds a ledger that is gone', async () => {
    const { review, checkout, pull } = await openReviewedPull();
    rmSync(join(checkout.dir, LEDGER_PATH));
    pull.forcePush(
      { 'src/cart.js': CART.buggy, 'b.js': 'b\n' },
      { sha: checkout.commit({ 'b.js': 'b\n' }, 'Again', '--amend') },
    );
    expect((await review(reporting(claim()))).json).toMatchObject({
      mode: 'full',
      findings: [],
      earlier: [{ id: 'pr1-f1', state: 'open', recheck: 'not_fixed' }],
    });
  });

  test('counts another reviewer’s confirmed claim, and does not repeat it', async () => {
    const { review, pull } = await openPull();
    pull.thread(CODEX, claim().description, { path: 'src/cart.js', line: 3 });
    const scanner = ({ data }) => ({
      comments: [{ id: data.comments[0].id, key: 'Off by one', claim: claim() }],
    });
    expect((await review({ 'comment-scanner': scanner }, '--post', '--auto')).json).toMatchObject({
      findings: [],
      alreadyRaised: [{ line: 3 }],
      verdict: { event: 'REQUEST_CHANGES' },
    });
    expect(pull.threads).toHaveLength(1);
  });

  test('puts what has no anchor in the body, and shows what the budget cut once there is room', async () => {
    const { review, pull, push, runGate } = await openPull({ title: 'Cleanup: the cart' });
    const far = Array.from({ length: 11 }, (_, index) =>
      claim({
        line: 10 + 6 * (index % 6),
        evidence: `rate${4 + 6 * (index % 6)} =`,
        category: index < 6 ? 'BUG' : 'PERF',
        severity: index < 10 ? 'low' : 'nit',
        description: `Fault alpha${index} beta${index} gamma${index}`,
      }),
    );
    const inputs = { 'review-account': 'maintainer' };
    expect((await review(reporting(...far), '--post', '--auto')).json).toMatchObject({
      findings: { length: 10 },
      cut: [{ id: 'pr1-f11' }],
    });
    expect(pull.threads).toEqual([]);
    expect(pull.reviews[0].body.includes('alpha10')).toBe(false);
    expect(await runGate(inputs)).toMatch(/^NITPICKS count=10/);
    push({});
    await review({}, '--post', '--auto');
    expect(await runGate(inputs)).toMatch(/^NITPICKS count=11/);
  });

  test('has long text shortened, and refuses it rather than cut it', async () => {
    const { review, runCommand, pull } = await openPull();
    const long = reporting(claim({ description: 'so '.repeat(90) }));
    expect(await review(long, '--post', '--auto')).toMatchObject({
      code: 2,
      json: { overLength: [expect.stringContaining('pr1-f1 has 93 words')] },
    });
    expect(pull.reviews).toEqual([]);
    expect((await runCommand('discard', '1')).stdout).toBe('Discarded 1 draft.\n');
    await review(
      {
        ...long,
        'output-composer': ({ data }) => ({
          texts: [{ id: data.texts[0].id, text: 'It overruns.' }],
        }),
      },
      '--post',
      '--auto',
    );
    expect(pull.threads[0].comments[0].body).toContain('): It overruns.');
  });

  test('hands the review over if the head moves after it is created', async () => {
    const { review, github, pull } = await openPull();
    github.after(CREATE_REVIEW, () => pull.push());
    expect(await review(reporting(claim()), '--post', '--auto')).toMatchObject({
      code: 1,
      json: { posting: [{ state: 'drafted', handedOver: 'the head moved' }] },
    });
  });

  test('hands it over if a fix note is unconfirmed, and it ends partial', async () => {
    const { review, github, pull, push, syncLedger, thread } = await openReviewedPull();
    push({ 'src/cart.js': CART.fixed });
    github.fail(({ body }) => body.query?.includes('ThreadReply'), faults.status(502));
    expect(await review(rechecking('fixed'), '--post', '--auto')).toMatchObject({
      code: 1,
      json: { posting: [{ handedOver: expect.stringContaining('unconfirmed') }] },
    });
    submitPendingReview(pull);
    expect((await syncLedger()).reviews[1]).toMatchObject({
      state: 'partial',
      replies: [{ status: 'lost' }],
    });
    expect(thread.comments).toHaveLength(1);
  });
});

describe('nothing is resent blind', () => {
  test('a review whose answer was lost is found by its marker', async () => {
    const { review, github, pull, checkout } = await openPull({ author: MAINTAINER });
    let intent;
    github.before(CREATE_REVIEW, () => {
      intent = JSON.parse(readFileSync(join(checkout.dir, LEDGER_PATH), 'utf8')).reviews[0].state;
    });
    github.fail(/^POST \/pulls/, faults.afterLanding(faults.drop), 2);
    expect(await review(reporting(claim()), '--post', '--auto')).toMatchObject({
      code: 0,
      json: { posting: [{ state: 'posted', event: 'COMMENT' }] },
    });
    expect(intent).toBe('uncertain');
    expect(pull.reviews).toHaveLength(1);

    rmSync(join(checkout.dir, LEDGER_PATH));
    pull.review(MAINTAINER, pull.reviews[0].body);
    expect(await review(reporting(claim()))).toMatchObject(
      errorSaying(/Two reviews carry the same marker/),
    );
  });

  test('one that cannot be found is uncertain until a person discards it', async () => {
    const { review, github, runCommand } = await openPull();
    github.fail(CREATE_REVIEW, faults.status(422, 'No'), 1).fail(CREATE_REVIEW, faults.status(502));
    expect(await review(reporting(claim()), '--post')).toMatchObject(
      errorSaying(/refused the request/),
    );
    expect(await review(reporting(claim()), '--post')).toMatchObject({
      code: 1,
      json: { posting: [{ state: 'uncertain' }] },
    });
    expect(await review(reporting(claim()), '--post')).toMatchObject(
      errorSaying(/never sent again.*discard/),
    );
    expect(github.sent(CREATE_REVIEW)).toHaveLength(2);
    await runCommand('discard', '1');
    expect((await review(reporting(claim()), '--post')).json.posting).toMatchObject([
      { state: 'drafted' },
    ]);
  });

  test('a killed run’s lock is taken over, and a bad ledger is named and kept', async () => {
    const { runCommand, checkout } = await openPull();
    const path = checkout.write(LEDGER_PATH, '{"v": 2}');
    mkdirSync(`${path}.lock`);
    utimesSync(`${path}.lock`, 1, 1);
    expect(await runCommand('sync', '1')).toMatchObject(
      errorSaying(/version 2, from a newer Interlock/),
    );
    checkout.write(LEDGER_PATH, '{"v": 1, "rev');
    expect(await runCommand('sync', '1')).toMatchObject(errorSaying(/is damaged/));
    expect(readFileSync(path, 'utf8')).toBe('{"v": 1, "rev');
  });
});
