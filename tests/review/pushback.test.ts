import { describe, expect, test } from '@jest/globals';
import { AUTHOR, CODEX, MAINTAINER } from '../support/github/index.js';
import { judging, rechecking } from './support/model.js';
import { CART } from './support/samples.js';
import { openReviewedPull, submitPendingReview } from './support/pull.js';

describe('pushback', () => {
  test('is judged once for each wording, and a concession waits for a person', async () => {
    const { review, pull, thread, runCommand } = await openReviewedPull();
    thread.reply(CODEX, 'I agree.').reply(MAINTAINER, 'A note to myself.');
    expect((await review({})).json.status).toBe('nothing-new');
    thread.reply(AUTHOR, 'This is on purpose.');
    expect((await review(judging('disputed'), '--post', '--auto')).json).toMatchObject({
      status: 'judged',
      earlier: [{ state: 'disputed' }],
    });
    expect((await review({})).json.status).toBe('nothing-new');

    thread.comments.at(-1).edit('There is a sentinel.');
    expect((await review(judging('withdrawn'), '--post', '--auto')).json).toMatchObject({
      posting: [{ state: 'drafted' }],
      earlier: [{ state: 'disputed' }],
    });
    expect(thread.comments.at(-1)).toMatchObject({
      body: 'Withdrawn: The list has a sentinel.',
      review: { state: 'PENDING' },
    });
    submitPendingReview(pull);
    expect((await runCommand('sync', '1', '--post', '--json')).json.findings).toMatchObject([
      { state: 'withdrawn' },
    ]);
    expect(thread.isResolved).toBe(true);
  });

  test('answered beside a re-review goes into a review of its own, and an edited concession withdraws nothing', async () => {
    const { review, pull, thread, push, syncLedger } = await openReviewedPull();
    thread.reply(AUTHOR, 'There is a sentinel.');
    push({});
    expect((await review(judging('withdrawn'), '--post', '--auto')).json.posting).toMatchObject([
      { state: 'posted', event: 'COMMENT' },
      { state: 'drafted' },
    ]);
    expect(pull.reviews.findLast(({ state }) => state !== 'PENDING').body).toContain(
      '### Disputed',
    );
    thread.comments.at(-1).edit('I am not so sure.');
    submitPendingReview(pull);
    expect(await syncLedger()).toMatchObject({
      findings: [{ state: 'open' }],
      reviews: [{}, {}, { replies: [{ status: 'edited' }] }],
    });
  });

  test('is found beyond the first page of reviews, threads and replies', async () => {
    const { review, pull, thread } = await openReviewedPull();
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
    const { review, thread } = await openReviewedPull();
    thread.reply(AUTHOR, 'No.');
    expect((await review(judging('upheld'))).json.earlier).toMatchObject([{ state: 'upheld' }]);
    thread.reply(AUTHOR, 'Oh, I see it now.');
    expect((await review({}, '--post')).json.posting[0].replies).toMatchObject([
      { kind: 'rebuttal', status: 'skipped' },
    ]);
  });

  test('after a fix note keeps the thread open until the next review has looked again', async () => {
    const { review, pull, thread, push, runCommand } = await openReviewedPull();
    push({ 'src/cart.js': CART.fixed });
    await review(rechecking('fixed'), '--post');
    submitPendingReview(pull);
    thread.reply(AUTHOR, 'Not quite.');
    await runCommand('sync', '1', '--post');
    push({ 'src/cart.js': CART.buggy });
    expect((await review({})).json.earlier).toMatchObject([{ state: 'open' }]);
    expect(thread.isResolved).toBe(false);
  });
});
