import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { OWN_COMMENT_MARKER } from '../../src/core/gate/commands/decisions.js';
import { writeMarker } from '../../src/core/reviewers/vendors/interlock/format.js';
import { listBuiltInReviewers } from '../../src/core/reviewers/vendors/table.js';
import { events } from '../support/events.js';
import {
  ACTIONS,
  bot,
  CODERABBIT,
  CODEX,
  COPILOT,
  GATE_PERMISSIONS,
  MAINTAINER,
  Repository,
  shapes,
} from '../support/github/index.js';
import {
  findConcurrencyGroup,
  getFirstJob,
  readRecipe,
  readWorkflow,
  startsJob,
} from './workflow.js';

const SETUPS = {
  default: { gate: readRecipe('default.yml') },
  forks: { gate: readRecipe('forks.yml'), relay: readRecipe('forks-relay.yml') },
  'app-token': { gate: readRecipe('app-token.yml'), relay: readRecipe('app-token-relay.yml') },
  'this repository': { gate: readWorkflow('.github/workflows/interlock.yml') },
};

const LEAN = readRecipe('lean.yml');

const repo = new Repository();
const pull = repo.openPull();
const draft = repo.openPull({ isDraft: true });

function withFields(event, fields) {
  return { ...event, payload: { ...event.payload, ...fields } };
}

function byMaintainer(event) {
  return withFields(event, { sender: shapes.account(MAINTAINER) });
}

function commentEvent(author, body, ...actionAndSender) {
  return events.comment(pull.comment(author, body), ...actionAndSender);
}

function replyEvent(author, body) {
  return events.reviewComment(pull.thread(CODERABBIT, 'text').reply(author, body));
}

function reviewRequestEvent(type) {
  return withFields(events.pullRequest(pull, 'review_requested'), { requested_reviewer: { type } });
}

const READERS = listBuiltInReviewers({ reviewAccount: 'github-actions[bot]' });

/** Its commands, and other wordings that the reader takes for a request. */
function listRequests({ command, fullCommand = command, recognise }) {
  // fast-check knows neither word boundaries nor flags.
  const pattern = new RegExp(recognise.source.replaceAll('\\b', ''));
  const samples = fc.sample(fc.stringMatching(pattern), { seed: 1, numRuns: 40 });
  return [command, fullCommand, ...samples.filter((text) => recognise.test(text))];
}

const ASKED_BY_COMMENT = READERS.filter(({ request }) => request?.by === 'comment');

const ACCOUNTS = READERS.map(({ account }) => account?.login).filter(Boolean);

// A check run made by GitHub Actions has no app of its own, and its suite starts no workflow.
const CHECK_APPS = READERS.map(({ check }) => check?.appSlug).filter(
  (slug) => slug && slug !== ACTIONS.app.slug,
);

const PROGRESS_NOTICE =
  '<!-- This is an auto-generated comment: review in progress by coderabbit.ai -->';
const OWN_COMMENT = `${OWN_COMMENT_MARKER}\n\nComment \`/interlock recheck\`.`;

const STARTS_EVERY_RECIPE = {
  'a push': events.pullRequest(pull),
  opening: events.pullRequest(pull, 'opened'),
  reopening: events.pullRequest(pull, 'reopened'),
  'closing, which can free a shared head': events.pullRequest(pull, 'closed'),
  'leaving draft': events.pullRequest(pull, 'ready_for_review'),
  'becoming a draft': events.pullRequest(draft, 'converted_to_draft'),
  'a new base': withFields(events.pullRequest(pull, 'edited'), { changes: { base: { ref: {} } } }),
  'a bot’s review': events.review(pull.review(COPILOT, 'text')),
  'a bot’s review that is only threads': events.review(pull.review(bot('linter'), '')),
  'an approval': events.review(pull.approve()),
  'CodeRabbit’s approval': events.review(pull.approve(CODERABBIT)),
  'a dismissed review': events.review(pull.approve().dismiss(), 'dismissed'),
  'a person editing CodeRabbit’s review': byMaintainer(
    events.review(pull.review(CODERABBIT, ''), 'edited'),
  ),
  'a person deleting a finding': byMaintainer(
    events.reviewComment(pull.thread(CODERABBIT, 'text'), 'deleted'),
  ),
  'a person deleting a bot’s comment': commentEvent(CODERABBIT, 'text', 'deleted', MAINTAINER),
  'a person passing a summary off as a progress notice': byMaintainer(
    commentEvent(CODERABBIT, PROGRESS_NOTICE, 'edited'),
  ),
  'a person passing a summary off as Interlock’s comment': byMaintainer(
    commentEvent(CODERABBIT, OWN_COMMENT_MARKER, 'edited'),
  ),
  'a command': commentEvent(MAINTAINER, '/interlock recheck'),
  'a command that quotes Interlock’s comment': commentEvent(MAINTAINER, `> ${OWN_COMMENT}`),
  'a command from a bot, which may be a decider': commentEvent(bot('vercel'), '/interlock recheck'),
  'a command in a review': events.review(pull.review(MAINTAINER, '/interlock dismiss abc fine')),
  'a command in a reply': replyEvent(MAINTAINER, '/interlock dismiss abc fine'),
  'a deleted command': commentEvent(MAINTAINER, '/interlock dismiss abc fine', 'deleted'),
  'a command edited away': withFields(commentEvent(MAINTAINER, 'Never mind.', 'edited'), {
    changes: { body: { from: '/interlock dismiss abc fine' } },
  }),
  'a reviewer’s check suite': events.checkSuite(pull),
  'a merge group': events.mergeGroup(pull.enqueue()),
  'the schedule': events.schedule(repo),
  'a manual run': events.dispatch(repo),
};

const STARTS_ALL_BUT_LEAN = {
  'asking a bot for a review': reviewRequestEvent('Bot'),
  'a request by comment': commentEvent(MAINTAINER, '@CodeRabbitAI full review'),
  'a reply': replyEvent(MAINTAINER, 'Fixed.'),
  'a reply from a bot, which may be a decider': replyEvent(bot('fixer'), 'Fixed.'),
  'CodeRabbit withdrawing a finding': replyEvent(CODERABBIT, '<!-- <review_comment_withdrawn> -->'),
  'CodeRabbit confirming a fix': replyEvent(CODERABBIT, '<!-- <review_comment_addressed> -->'),
  'CodeRabbit’s edit of a finding': events.reviewComment(pull.thread(CODERABBIT, 'text'), 'edited'),
  'CodeRabbit’s review of an unusual kind': events.review(pull.review(CODERABBIT, 'text')),
  'Interlock’s review, posted by a person': events.review(
    pull.review(MAINTAINER, writeMarker({ head: pull.head, digest: '0', coverage: 'full' })),
  ),
  'a bot’s comment': commentEvent(CODERABBIT, 'text', 'edited'),
  'the comment of a bot that may be a declared reviewer': commentEvent(bot('in-house'), 'text'),
};

const STARTS_NOTHING = {
  'a new title': withFields(events.pullRequest(pull, 'edited'), { changes: { title: {} } }),
  'a push to a draft': events.pullRequest(draft),
  'a review of a draft': events.review(draft.review(COPILOT, 'text')),
  'a comment on a draft': withFields(commentEvent(CODERABBIT, 'text'), {
    issue: { state: 'open', draft: true, pull_request: {} },
  }),
  'a merge': events.pullRequest(repo.openPull().merge(), 'closed'),
  'a label': events.pullRequest(pull, 'labeled'),
  'asking a person for a review': reviewRequestEvent('User'),
  'a person’s remarks': events.review(pull.review(MAINTAINER, 'Nice.')),
  'a new thread, whose review has its own event': events.reviewComment(pull.thread(CODEX, 'text')),
  'CodeRabbit’s progress notice': commentEvent(CODERABBIT, PROGRESS_NOTICE, 'edited'),
  'CodeRabbit’s review, between its summary and its check suite': events.review(
    pull.review(CODERABBIT, '**Actionable comments posted: 2**'),
  ),
  'CodeRabbit’s thanks': replyEvent(CODERABBIT, 'Thanks for confirming.'),
  'the empty review around its thanks': events.review(pull.review(CODERABBIT, '')),
  'Interlock’s own comment': commentEvent(bot('our-gate'), OWN_COMMENT, 'edited'),
  'Interlock’s own comment, made with a person’s token': commentEvent(MAINTAINER, OWN_COMMENT),
  'a preview': commentEvent(bot('vercel'), 'Deployed.', 'edited'),
  chat: commentEvent(MAINTAINER, 'Thanks!'),
  'a comment on an issue': withFields(commentEvent(CODERABBIT, 'text'), {
    issue: { state: 'open' },
  }),
  'a comment after the merge': events.comment(repo.openPull().merge().comment(CODERABBIT, 'text')),
  'another app’s check suite': events.checkSuite(pull, bot('previews')),
  'a workflow’s check suite': events.checkSuite(pull, ACTIONS),
};

function countJobs({ gate, relay }, event) {
  return [gate, relay].filter((workflow) => workflow && startsJob(workflow, event)).length;
}

describe.each(Object.entries(SETUPS))('%s', (_, setup) => {
  test.each(Object.entries(STARTS_ALL_BUT_LEAN))('starts one job for %s', (_, event) => {
    expect(countJobs(setup, event)).toBe(1);
  });

  // A new reader fails this until the job's `if` names its command.
  test.each(ASKED_BY_COMMENT)('lets in every request that $name recognises', ({ request }) => {
    const missed = listRequests(request).filter(
      (text) => countJobs(setup, commentEvent(MAINTAINER, text)) === 0,
    );
    expect(missed).toEqual([]);
  });

  test.each(ACCOUNTS)('lets in a comment, a review and an edited finding from %s', (login) => {
    const posts = [
      commentEvent(bot(login), 'text'),
      events.review(pull.review(bot(login), 'text')),
      events.reviewComment(pull.thread(bot(login), 'text'), 'edited'),
    ];
    expect(posts.map((event) => countJobs(setup, event))).toEqual([1, 1, 1]);
  });
});

describe('lean', () => {
  test.each(Object.entries(STARTS_ALL_BUT_LEAN))('starts no job for %s', (_, event) => {
    expect(startsJob(LEAN, event)).toBe(false);
  });

  test('never waits, and fits the small runner', () => {
    const job = getFirstJob(LEAN);
    expect(job.steps[0].with.timeout).toBe(0);
    expect(job['runs-on']).toBe('ubuntu-slim');
    expect(job['timeout-minutes']).toBeLessThanOrEqual(15);
  });
});

describe.each(Object.entries({ ...SETUPS, lean: { gate: LEAN } }))('%s', (_, setup) => {
  const { gate, relay } = setup;

  function sharesQueue(event) {
    return findConcurrencyGroup(gate, event, 1001) === findConcurrencyGroup(gate, event, 1002);
  }

  test.each(Object.entries(STARTS_EVERY_RECIPE))('starts one job for %s', (_, event) => {
    expect(countJobs(setup, event)).toBe(1);
  });

  test.each(Object.entries(STARTS_NOTHING))('starts no job for %s', (_, event) => {
    expect(countJobs(setup, event)).toBe(0);
  });

  test('can be run by hand with no number', () => {
    expect(gate.on.workflow_dispatch.inputs['pull-request'].required).toBe(false);
  });

  // A new reader fails this until the job's `if` names its app.
  test.each(CHECK_APPS)('has "%s" among the check suites that its `if` lets in', (slug) => {
    expect(countJobs(setup, events.checkSuite(pull, bot(slug)))).toBe(1);
  });

  test('lets in the check suite of no app that has no reader', () => {
    const [, listed] = /fromJSON\('([^']*)'\), github.event.check_suite/.exec(getFirstJob(gate).if);
    expect(CHECK_APPS).toEqual(expect.arrayContaining(JSON.parse(listed)));
  });

  test('queues a bot’s comments, and never a run that may wait', () => {
    const waiting = [
      withFields(events.pullRequest(pull), { sender: { type: 'Bot' } }),
      withFields(events.workflowRun(pull), { sender: { type: 'Bot' } }),
      commentEvent(bot('release'), '/interlock recheck'),
      STARTS_ALL_BUT_LEAN['a reply'],
      STARTS_EVERY_RECIPE['a manual run'],
    ];
    for (const event of waiting) {
      expect(sharesQueue(event)).toBe(false);
    }
    const comment = STARTS_ALL_BUT_LEAN['a bot’s comment'];
    expect(findConcurrencyGroup(gate, comment, 1001)).toBe(
      `review-gate-issue_comment-${pull.number}`,
    );
    expect(getFirstJob(gate).concurrency['cancel-in-progress']).toBe(false);
  });

  test('grants only what the gate needs, and keeps a way out of an outage', () => {
    const { permissions, steps } = getFirstJob(gate);
    const appGrants = Object.entries(steps[0].with)
      .filter(([name]) => name.startsWith('permission-'))
      .map(([name, level]) => [name.slice('permission-'.length), level]);
    expect(permissions ?? Object.fromEntries(appGrants)).toEqual(GATE_PERMISSIONS);
    expect([gate.permissions, relay?.permissions ?? {}]).toEqual([{}, {}]);
    expect(steps.at(-1).with.fallback).toBe('maintainer');
  });
});

test.each(['forks', 'app-token'])('%s wakes on its relay, unless that was skipped', (name) => {
  const { gate, relay } = SETUPS[name];
  const skipped = withFields(events.workflowRun(pull), { workflow_run: { conclusion: 'skipped' } });
  expect(gate.on.workflow_run.workflows).toEqual([relay.name]);
  expect(startsJob(gate, events.workflowRun(pull))).toBe(true);
  expect(startsJob(gate, skipped)).toBe(false);
});

// A reviewer needs the code and a secret, and its recipe is tested with it.
const GATE_RECIPES = readdirSync(new URL('../../docs/recipes', import.meta.url)).filter(
  (name) => name !== 'review.yml' && !name.startsWith('publish-'),
);

test.each(GATE_RECIPES)(
  '%s checks out no code, and has no job that could pass for the check',
  (name) => {
    const { on, jobs } = readRecipe(name);
    expect(on).not.toHaveProperty('pull_request_target');
    for (const [id, job] of Object.entries(jobs)) {
      expect(job.name ?? id).not.toMatch(/^interlock$/i);
      expect(JSON.stringify(job)).not.toContain('checkout');
    }
  },
);

test('the reusable workflow and its caller start the same jobs as default.yml', () => {
  const { on } = SETUPS.default.gate;
  const job = getFirstJob(SETUPS.default.gate);
  expect(readRecipe('caller.yml').on).toEqual(on);
  expect(getFirstJob(readRecipe('reusable.yml'))).toMatchObject({
    if: job.if,
    concurrency: job.concurrency,
  });
});
