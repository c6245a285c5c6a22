import { readdirSync, readFileSync } from 'node:fs';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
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
} from '../support/github/index.js';

function readWorkflow(path) {
  return parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));
}

function readRecipe(name) {
  return readWorkflow(`docs/recipes/${name}`);
}

function getFirstJob(workflow) {
  return Object.values(workflow.jobs)[0];
}

const SETUPS = {
  default: { gate: readRecipe('default.yml') },
  forks: { gate: readRecipe('forks.yml'), relay: readRecipe('forks-relay.yml') },
  'app-token': { gate: readRecipe('app-token.yml'), relay: readRecipe('app-token-relay.yml') },
  'this repository': { gate: readWorkflow('.github/workflows/interlock.yml') },
};

/** Evaluates with GitHub's own expression engine. */
function evaluate(expression, { name, payload }) {
  const github = { event_name: name, event: payload, run_id: 'alone' };
  const tree = new Parser(new Lexer(expression).lex().tokens, ['github'], []).parse();
  const context = JSON.parse(JSON.stringify({ github }), data.reviver);
  return new Evaluator(tree, context).evaluate().coerceString();
}

function startsJob(workflow, event) {
  if (!(event.name in workflow.on)) {
    return false;
  }
  const types = workflow.on[event.name]?.types;
  if (types && !types.includes(event.payload.action)) {
    return false;
  }
  return evaluate(`!!(${getFirstJob(workflow).if})`, event) === 'true';
}

/** The part of the job's concurrency group that varies between runs of one kind of event. */
function evaluateQueueKey(workflow, event) {
  const expressions = getFirstJob(workflow).concurrency.group.match(/(?<=\$\{\{)[^]*?(?=\}\})/g);
  return evaluate(expressions.at(-1), event);
}

const repo = new Repository();
const pull = repo.openPull();
const draft = repo.openPull({ isDraft: true });

function withFields(event, fields) {
  return { ...event, payload: { ...event.payload, ...fields } };
}

function commentEvent(author, body, ...actionAndSender) {
  return events.comment(pull.comment(author, body), ...actionAndSender);
}

function reviewRequestEvent(type) {
  return withFields(events.pullRequest(pull, 'review_requested'), { requested_reviewer: { type } });
}

const READERS = listBuiltInReviewers({ reviewAccount: 'github-actions[bot]' });

const REQUEST_COMMANDS = READERS.flatMap(({ request }) => [
  request?.command,
  request?.fullCommand,
]).filter((command) => command !== undefined);

// A check run made by GitHub Actions has no app of its own, and its suite starts no workflow.
const CHECK_APPS = READERS.map(({ check }) => check?.appSlug).filter(
  (slug) => slug && slug !== ACTIONS.app.slug,
);

const MATTERS = {
  'a push': events.pullRequest(pull),
  opening: events.pullRequest(pull, 'opened'),
  reopening: events.pullRequest(pull, 'reopened'),
  'closing, which can free a shared head': events.pullRequest(pull, 'closed'),
  'leaving draft': events.pullRequest(pull, 'ready_for_review'),
  'becoming a draft': events.pullRequest(draft, 'converted_to_draft'),
  'a new base': withFields(events.pullRequest(pull, 'edited'), { changes: { base: { ref: {} } } }),
  'asking a bot for a review': reviewRequestEvent('Bot'),
  'a bot’s review': events.review(pull.review(COPILOT, 'text')),
  'an approval': events.review(pull.approve()),
  'a dismissed review': events.review(pull.approve().dismiss(), 'dismissed'),
  'a reply': events.reviewComment(pull.thread(CODEX, 'text').reply(MAINTAINER, 'Fixed.')),
  'a deleted finding': events.reviewComment(pull.thread(CODEX, 'text'), 'deleted'),
  'a bot’s comment': commentEvent(CODERABBIT, 'text', 'edited'),
  'a person deleting a bot’s comment': commentEvent(CODERABBIT, 'text', 'deleted', MAINTAINER),
  'a command': commentEvent(MAINTAINER, '/interlock recheck'),
  'a deleted command': commentEvent(MAINTAINER, '/interlock dismiss abc fine', 'deleted'),
  'a command edited away': withFields(commentEvent(MAINTAINER, 'Never mind.', 'edited'), {
    changes: { body: { from: '/interlock dismiss abc fine' } },
  }),
  'a request by comment': commentEvent(MAINTAINER, '@CodeRabbitAI full review'),
  'a reviewer’s check suite': events.checkSuite(pull),
  'a merge group': events.mergeGroup(pull.enqueue()),
  'the schedule': events.schedule(repo),
  'a manual run': events.dispatch(repo),
};

const CANNOT_MATTER = {
  'a new title': withFields(events.pullRequest(pull, 'edited'), { changes: { title: {} } }),
  'a push to a draft': events.pullRequest(draft),
  'a label': events.pullRequest(pull, 'labeled'),
  'asking a person for a review': reviewRequestEvent('User'),
  'a person’s remarks': events.review(pull.review(MAINTAINER, 'Nice.')),
  'a new thread, whose review has its own event': events.reviewComment(pull.thread(CODEX, 'text')),
  chat: commentEvent(MAINTAINER, 'Thanks!'),
  'a comment on an issue': withFields(commentEvent(CODERABBIT, 'text'), {
    issue: { state: 'open' },
  }),
  'a comment after the merge': events.comment(repo.openPull().merge().comment(CODERABBIT, 'text')),
  'another app’s check suite': events.checkSuite(pull, bot('previews')),
  'a workflow’s check suite': events.checkSuite(pull, ACTIONS),
};

describe.each(Object.entries(SETUPS))('%s', (_, { gate, relay }) => {
  const workflows = relay ? [gate, relay] : [gate];

  function countJobs(event) {
    return workflows.filter((workflow) => startsJob(workflow, event)).length;
  }

  test.each(Object.entries(MATTERS))('starts one job for %s', (_, event) => {
    expect(countJobs(event)).toBe(1);
  });

  test.each(Object.entries(CANNOT_MATTER))('starts no job for %s', (_, event) => {
    expect(countJobs(event)).toBe(0);
  });

  // A new reader fails these until the job's `if` names its command and its app.
  test.each(REQUEST_COMMANDS)('has "%s" among the comments that its `if` lets in', (command) => {
    expect(countJobs(commentEvent(MAINTAINER, command))).toBe(1);
  });

  test.each(CHECK_APPS)('has "%s" among the check suites that its `if` lets in', (slug) => {
    expect(countJobs(events.checkSuite(pull, bot(slug)))).toBe(1);
  });

  test('lets in the check suite of no app that has no reader', () => {
    const [, listed] = /fromJSON\('(.*?)'\), github.event.check_suite/.exec(getFirstJob(gate).if);
    expect(CHECK_APPS).toEqual(expect.arrayContaining(JSON.parse(listed)));
  });

  test('queues a bot’s comments, and never a run that may wait', () => {
    const waiting = [
      withFields(events.pullRequest(pull), { sender: { type: 'Bot' } }),
      withFields(events.workflowRun(pull), { sender: { type: 'Bot' } }),
      commentEvent(bot('release'), '/interlock recheck'),
      MATTERS['a reply'],
      MATTERS['a manual run'],
    ];
    for (const event of waiting) {
      expect(evaluateQueueKey(gate, event)).toBe('alone');
    }
    expect(evaluateQueueKey(gate, MATTERS['a bot’s comment'])).toBe(String(pull.number));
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
      expect(JSON.stringify(job.steps)).not.toContain('checkout');
    }
  },
);
