import { readFileSync, rmSync, utimesSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { AUTHOR, bot, CODEX, DEPENDABOT, faults, MAINTAINER } from '../support/github/index.js';
import { MODEL, model } from './support/command.js';
import { rechecking } from './support/model.js';
import { CART, claim, GOOD_LINE, reporting } from './support/samples.js';
import { openScene } from './support/scene.js';

const BUG = reporting(claim());
const FIXED = { 'fix-verifier': rechecking('fixed') };
const judging = (judgement) => ({
  'dispute-judge': { judgement, reason: 'The list has a sentinel.' },
});
const AUTO = ['--post', '--auto'];
const CREATE = /^POST \/pulls\/1\/reviews$/;
const LEDGER = '.git/interlock/ledgers/acme/shop/pr1.json';
const submit = (pull) =>
  (pull.reviews.findLast(({ state }) => state === 'PENDING').state = 'COMMENTED');
const refusal = (message) => ({ code: 2, stderr: expect.stringMatching(message) });
const states = ({ findings }) => findings.map(({ state }) => state);

async function reviewed() {
  const scene = await openScene();
  await scene.review(BUG, ...AUTO);
  return { ...scene, thread: scene.pull.threads[0] };
}

describe('preflight and pinning', () => {
  test('stops for a draft, a closed pull request and a bot’s lockfiles, without a verdict', async () => {
    const { review, pull } = await openScene({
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

  test('posts nothing if the head moves during the review, or is not checked out', async () => {
    const { review, pull, github } = await openScene();
    const moving = { 'bug-detector': () => (pull.push(), { findings: [claim()] }) };
    expect(await review(moving, ...AUTO)).toMatchObject(refusal(/head moved/));
    expect(await review(BUG, ...AUTO)).toMatchObject(refusal(/checkout is at/));
    expect(github.bill.writes).toBe(0);
  });
});

describe('a pending review', () => {
  test('is saved, sent on --post without asking the model again, edited, submitted and synced', async () => {
    const { review, ledger, pull, github, checkout, command } = await openScene();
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
    expect(await review({}, '--reason', 'again')).toMatchObject(refusal(/review discard 1/));
    expect(github.bill.writes).toBe(0);

    const { code, stdout } = await command('1', ...MODEL, '--post');
    expect([code, model.calls, github.sent(CREATE)[0].body.event]).toEqual([0, [], undefined]);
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
    expect(await review({})).toMatchObject(refusal(/still pending/));

    pull.threads[1].comments[0].edit('Please check the price on the server.');
    pull.threads[2].comments[0].delete();
    submit(pull);
    expect(states(await ledger())).toEqual(['open', 'open', 'dropped']);
    expect((await command('ledger', '1')).stdout).toMatch(
      /1 review, 2 standing findings[^]*pr1-f3 dropped/,
    );
    expect((await review({}, '--post')).json).toMatchObject({
      status: 'nothing-new',
      mode: 'same',
      verdict: null,
    });
    expect(await review({}, '--full')).toMatchObject(refusal(/needs a --reason/));
  });

  test('that is deleted is declined, and its ids are not used again', async () => {
    const { review, ledger, pull, command } = await openScene();
    await review(BUG, '--post');
    expect(await command('discard', '1')).toMatchObject(refusal(/discard 1 --post/));
    expect([(await command('discard', '1', '--post')).code, pull.reviews]).toEqual([0, []]);
    expect(await ledger()).toMatchObject({ reviews: [{ state: 'declined' }], findings: [] });
    expect((await review(BUG)).json).toMatchObject({ mode: 'full', findings: [{ id: 'pr1-f2' }] });
  });

  test('of the account’s own stops a post before any tokens are spent', async () => {
    const { review, pull } = await openScene();
    pull.review(MAINTAINER, 'My notes', { state: 'PENDING' });
    expect([await review(BUG, '--post'), model.calls]).toMatchObject([
      refusal(/permits only one/),
      [],
    ]);
  });
});

describe('automatic posting', () => {
  test('follows a finding through an empty commit, a failed recheck, a partial fix and the fix', async () => {
    const { review, push, pull, thread } = await reviewed();
    expect([pull.reviews[0].state, thread.comments[0].body]).toEqual([
      'CHANGES_REQUESTED',
      `**High · BUG** (pr1-f1): ${claim().description}\n\n\`\`\`suggestion\n${GOOD_LINE}\n\`\`\``,
    ]);
    push({});
    expect([(await review(FIXED)).json.verdict, model.calls]).toMatchObject([
      { event: 'REQUEST_CHANGES', class: 'fix-incomplete' },
      [],
    ]);

    thread.comments[0].edit('As a person put it.');
    push({ 'src/cart.js': `// Totals\n${CART.buggy}` });
    expect(await review({ 'fix-verifier': 'Fixed!' })).toMatchObject({
      code: 1,
      json: { earlier: [{ state: 'open' }], posting: [] },
    });
    const { json } = await review(
      { 'fix-verifier': rechecking('partially_fixed'), ...reporting(claim({ line: 4 })) },
      ...AUTO,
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
    expect((await review(FIXED, ...AUTO)).json).toMatchObject({
      ci: 'green',
      verdict: { event: 'APPROVE', class: 'fix-verified' },
      posting: [{ event: 'COMMENT' }],
    });
    expect([thread.isResolved, thread.comments[1].body]).toEqual([
      true,
      'Fixed: The loop now stops at the last item.',
    ]);

    thread.unresolve();
    expect([(await review({}, ...AUTO)).json.heldThreads, thread.isResolved]).toMatchObject([
      [{ finding: 'pr1-f1' }],
      false,
    ]);
  });

  test('reviews in full after a force-push, and rebuilds a ledger that is gone', async () => {
    const { review, checkout, pull } = await reviewed();
    rmSync(join(checkout.dir, LEDGER));
    pull.forcePush(
      { 'src/cart.js': CART.buggy, 'b.js': 'b\n' },
      { sha: checkout.commit({ 'b.js': 'b\n' }, 'Again', '--amend') },
    );
    expect((await review(BUG)).json).toMatchObject({
      mode: 'full',
      findings: [],
      earlier: [{ id: 'pr1-f1', state: 'open', recheck: 'not_fixed' }],
    });
  });

  test('counts another reviewer’s confirmed claim, and does not repeat it', async () => {
    const { review, pull } = await openScene();
    pull.thread(CODEX, claim().description, { path: 'src/cart.js', line: 3 });
    const scanner = ({ data }) => ({
      comments: [{ id: data.comments[0].id, key: 'Off by one', claim: claim() }],
    });
    expect((await review({ 'comment-scanner': scanner }, ...AUTO)).json).toMatchObject({
      findings: [],
      alreadyRaised: [{ line: 3 }],
      verdict: { event: 'REQUEST_CHANGES' },
    });
    expect(pull.threads).toHaveLength(1);
  });

  test('puts what has no anchor in the body, and shows what the budget cut once there is room', async () => {
    const { review, pull, push, gate } = await openScene({ title: 'Cleanup: the cart' });
    const far = Array.from({ length: 11 }, (_, index) =>
      claim({
        ...{
          line: 10 + 6 * (index % 6),
          evidence: `rate${4 + 6 * (index % 6)} =`,
          category: index < 6 ? 'BUG' : 'PERF',
        },
        ...{
          severity: index < 10 ? 'low' : 'nit',
          description: `Fault alpha${index} beta${index} gamma${index}`,
        },
      }),
    );
    const inputs = { 'review-account': 'maintainer' };
    expect((await review(reporting(...far), ...AUTO)).json).toMatchObject({
      findings: { length: 10 },
      cut: [{ id: 'pr1-f11' }],
    });
    expect([pull.threads, pull.reviews[0].body.includes('alpha10')]).toEqual([[], false]);
    expect(await gate(inputs)).toMatch(/^NITPICKS count=10/);
    push({});
    await review({}, ...AUTO);
    expect(await gate(inputs)).toMatch(/^NITPICKS count=11/);
  });

  test('has long text shortened, and refuses it rather than cut it', async () => {
    const { review, command, pull } = await openScene();
    const long = reporting(claim({ description: 'so '.repeat(90) }));
    expect(await review(long, ...AUTO)).toMatchObject({
      code: 2,
      json: { overLength: [expect.stringContaining('pr1-f1 has 93 words')] },
    });
    expect([pull.reviews, (await command('discard', '1')).stdout]).toEqual([
      [],
      'Discarded 1 draft.\n',
    ]);
    await review(
      {
        ...long,
        'output-composer': ({ data }) => ({
          texts: [{ id: data.texts[0].id, text: 'It overruns.' }],
        }),
      },
      ...AUTO,
    );
    expect(pull.threads[0].comments[0].body).toContain('): It overruns.');
  });

  test('hands the review over if the head moves after it is created', async () => {
    const { review, github, pull } = await openScene();
    github.after(CREATE, () => pull.push());
    expect(await review(BUG, ...AUTO)).toMatchObject({
      code: 1,
      json: { posting: [{ state: 'drafted', handedOver: 'the head moved' }] },
    });
  });

  test('hands it over if a fix note is unconfirmed, and it ends partial', async () => {
    const { review, github, pull, push, ledger, thread } = await reviewed();
    push({ 'src/cart.js': CART.fixed });
    github.fail(({ body }) => body.query?.includes('ThreadReply'), faults.status(502));
    expect(await review(FIXED, ...AUTO)).toMatchObject({
      code: 1,
      json: { posting: [{ handedOver: expect.stringContaining('unconfirmed') }] },
    });
    submit(pull);
    expect([(await ledger()).reviews[1], thread.comments.length]).toMatchObject([
      { state: 'partial', replies: [{ status: 'lost' }] },
      1,
    ]);
  });
});

describe('nothing is resent blind', () => {
  test('a review whose answer was lost is found by its marker', async () => {
    const { review, github, pull, checkout } = await openScene({ author: MAINTAINER });
    let intent;
    github.before(
      CREATE,
      () =>
        (intent = JSON.parse(readFileSync(join(checkout.dir, LEDGER), 'utf8')).reviews[0].state),
    );
    github.fail(/^POST \/pulls/, faults.afterLanding(faults.drop), 2);
    expect(await review(BUG, ...AUTO)).toMatchObject({
      code: 0,
      json: { posting: [{ state: 'posted', event: 'COMMENT' }] },
    });
    expect([intent, pull.reviews.length]).toEqual(['uncertain', 1]);

    rmSync(join(checkout.dir, LEDGER));
    pull.review(MAINTAINER, pull.reviews[0].body);
    expect(await review(BUG)).toMatchObject(refusal(/Two reviews carry the same marker/));
  });

  test('one that cannot be found is uncertain until a person discards it', async () => {
    const { review, github, command } = await openScene();
    github.fail(CREATE, faults.status(422, 'No'), 1).fail(CREATE, faults.status(502));
    expect(await review(BUG, '--post')).toMatchObject(refusal(/refused the request/));
    expect(await review(BUG, '--post')).toMatchObject({
      code: 1,
      json: { posting: [{ state: 'uncertain' }] },
    });
    expect([await review(BUG, '--post'), github.sent(CREATE).length]).toMatchObject([
      refusal(/never sent again.*discard/),
      2,
    ]);
    await command('discard', '1');
    expect((await review(BUG, '--post')).json.posting).toMatchObject([{ state: 'drafted' }]);
  });

  test('a killed run’s lock is taken over, and a bad ledger is named and kept', async () => {
    const { command, checkout } = await openScene();
    const path = checkout.write({ [LEDGER]: '{"v": 2}' });
    mkdirSync(`${path}.lock`);
    utimesSync(`${path}.lock`, 1, 1);
    expect(await command('sync', '1')).toMatchObject(refusal(/version 2, from a newer Interlock/));
    checkout.write({ [LEDGER]: '{"v": 1, "rev' });
    expect([await command('sync', '1'), readFileSync(path, 'utf8')]).toMatchObject([
      refusal(/is damaged/),
      '{"v": 1, "rev',
    ]);
  });
});

describe('pushback', () => {
  test('is judged once for each wording, and a concession waits for a person', async () => {
    const { review, pull, thread, command } = await reviewed();
    thread.reply(CODEX, 'I agree.').reply(MAINTAINER, 'A note to myself.');
    expect((await review({})).json.status).toBe('nothing-new');
    thread.reply(AUTHOR, 'This is on purpose.');
    expect((await review(judging('disputed'), ...AUTO)).json).toMatchObject({
      status: 'judged',
      earlier: [{ state: 'disputed' }],
    });
    expect((await review({})).json.status).toBe('nothing-new');

    thread.comments.at(-1).edit('There is a sentinel.');
    expect((await review(judging('withdrawn'), ...AUTO)).json).toMatchObject({
      posting: [{ state: 'drafted' }],
      earlier: [{ state: 'disputed' }],
    });
    expect(thread.comments.at(-1)).toMatchObject({
      body: 'Withdrawn: The list has a sentinel.',
      review: { state: 'PENDING' },
    });
    submit(pull);
    expect([
      states((await command('sync', '1', '--post', '--json')).json),
      thread.isResolved,
    ]).toEqual([['withdrawn'], true]);
  });

  test('answered beside a re-review goes into a review of its own, and an edited concession withdraws nothing', async () => {
    const { review, pull, thread, push, ledger } = await reviewed();
    thread.reply(AUTHOR, 'There is a sentinel.');
    push({});
    expect((await review(judging('withdrawn'), ...AUTO)).json.posting).toMatchObject([
      { state: 'posted', event: 'REQUEST_CHANGES' },
      { state: 'drafted' },
    ]);
    thread.comments.at(-1).edit('I am not so sure.');
    submit(pull);
    expect(await ledger()).toMatchObject({
      findings: [{ state: 'open' }],
      reviews: [{}, {}, { replies: [{ status: 'edited' }] }],
    });
  });

  test('is found beyond the first page of reviews, threads and replies', async () => {
    const { review, pull, thread } = await reviewed();
    for (let count = 0; count < 100; count++) {
      pull.thread(AUTHOR, 'A note.');
      thread.reply(CODEX, 'Noise.');
    }
    pull.threads.reverse();
    pull.reviews.reverse();
    thread.reply(AUTHOR, 'No.');
    expect((await review({})).json.judgements).toMatchObject([{ outcome: 'upheld' }]);
  });

  test('gets no rebuttal if the thread has changed since it was judged', async () => {
    const { review, thread } = await reviewed();
    thread.reply(AUTHOR, 'No.');
    expect((await review(judging('upheld'))).json.earlier).toMatchObject([{ state: 'upheld' }]);
    thread.reply(AUTHOR, 'Oh, I see it now.');
    expect((await review({}, '--post')).json.posting[0].replies).toMatchObject([
      { kind: 'rebuttal', status: 'skipped' },
    ]);
  });

  test('after a fix note keeps the thread open until the next review has looked again', async () => {
    const { review, pull, thread, push, command } = await reviewed();
    push({ 'src/cart.js': CART.fixed });
    await review(FIXED, '--post');
    submit(pull);
    thread.reply(AUTHOR, 'Not quite.');
    await command('sync', '1', '--post');
    push({ 'src/cart.js': CART.buggy });
    expect([(await review({})).json.earlier, thread.isResolved]).toMatchObject([
      [{ state: 'open' }],
      false,
    ]);
  });
});
