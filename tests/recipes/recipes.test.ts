import { readdirSync, readFileSync } from 'node:fs';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { events } from '../support/events.js';
import {
  bot,
  CODERABBIT,
  CODEX,
  COPILOT,
  GATE_PERMISSIONS,
  MAINTAINER,
  Repository,
} from '../support/github/index.js';

const read = (path) => parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));
const recipe = (name) => read(`docs/recipes/${name}`);
const jobOf = (workflow) => Object.values(workflow.jobs)[0];

const SETUPS = {
  default: { gate: recipe('default.yml') },
  forks: { gate: recipe('forks.yml'), relay: recipe('forks-relay.yml') },
  'app-token': { gate: recipe('app-token.yml'), relay: recipe('app-token-relay.yml') },
  'this repository': { gate: read('.github/workflows/interlock.yml') },
};

/** Evaluates with GitHub's own expression engine. */
function evaluate(expression, { name, payload }) {
  const github = { event_name: name, event: payload, run_id: 'alone' };
  const tree = new Parser(new Lexer(expression).lex().tokens, ['github'], []).parse();
  const context = JSON.parse(JSON.stringify({ github }), data.reviver);
  return new Evaluator(tree, context).evaluate().coerceString();
}

function starts(workflow, event) {
  if (!workflow || !(event.name in workflow.on)) return false;
  if (workflow.on[event.name]?.types?.includes(event.payload.action) === false) return false;
  return evaluate(`!!(${jobOf(workflow).if})`, event) === 'true';
}

const repo = new Repository();
const pull = repo.openPull();
const draft = repo.openPull({ isDraft: true });
const withFields = (event, fields) => ({ ...event, payload: { ...event.payload, ...fields } });
const said = (author, body, ...rest) => events.comment(pull.comment(author, body), ...rest);
const requested = (type) =>
  withFields(events.pullRequest(pull, 'review_requested'), { requested_reviewer: { type } });

const MATTERS = {
  'a push': events.pullRequest(pull),
  opening: events.pullRequest(pull, 'opened'),
  reopening: events.pullRequest(pull, 'reopened'),
  'closing, which can free a shared head': events.pullRequest(pull, 'closed'),
  'leaving draft': events.pullRequest(pull, 'ready_for_review'),
  'becoming a draft': events.pullRequest(draft, 'converted_to_draft'),
  'a new base': withFields(events.pullRequest(pull, 'edited'), { changes: { base: { ref: {} } } }),
  'asking a bot for a review': requested('Bot'),
  'a bot’s review': events.review(pull.review(COPILOT, 'text')),
  'an approval': events.review(pull.approve()),
  'a dismissed review': events.review(pull.approve().dismiss(), 'dismissed'),
  'a reply': events.reviewComment(pull.thread(CODEX, 'text').reply(MAINTAINER, 'Fixed.')),
  'a deleted finding': events.reviewComment(pull.thread(CODEX, 'text'), 'deleted'),
  'a bot’s comment': said(CODERABBIT, 'text', 'edited'),
  'a person deleting a bot’s comment': said(CODERABBIT, 'text', 'deleted', MAINTAINER),
  'a command': said(MAINTAINER, '/interlock recheck'),
  'a deleted command': said(MAINTAINER, '/interlock dismiss abc fine', 'deleted'),
  'a command edited away': withFields(said(MAINTAINER, 'Never mind.', 'edited'), {
    changes: { body: { from: '/interlock dismiss abc fine' } },
  }),
  'a request by comment': said(MAINTAINER, '@CodeRabbitAI full review'),
  'a reviewer’s check suite': events.checkSuite(pull),
  'a merge group': events.mergeGroup(pull.enqueue()),
  'the schedule': events.schedule(repo),
  'a manual run': events.dispatch(repo),
};

const CANNOT_MATTER = {
  'a new title': withFields(events.pullRequest(pull, 'edited'), { changes: { title: {} } }),
  'a push to a draft': events.pullRequest(draft),
  'a label': events.pullRequest(pull, 'labeled'),
  'asking a person for a review': requested('User'),
  'a person’s remarks': events.review(pull.review(MAINTAINER, 'Nice.')),
  'a new thread, whose review has its own event': events.reviewComment(pull.thread(CODEX, 'text')),
  chat: said(MAINTAINER, 'Thanks!'),
  'a comment on an issue': withFields(said(CODERABBIT, 'text'), { issue: { state: 'open' } }),
  'a comment after the merge': events.comment(repo.openPull().merge().comment(CODERABBIT, 'text')),
  'another app’s check suite': events.checkSuite(pull, bot('previews')),
};

describe.each(Object.entries(SETUPS))('%s', (_, { gate, relay }) => {
  const runners = (event) => [gate, relay].filter((workflow) => starts(workflow, event)).length;

  test('starts one runner for each event that matters', () => {
    expect(Object.keys(MATTERS).filter((name) => runners(MATTERS[name]) !== 1)).toEqual([]);
  });

  test('starts none for the rest', () => {
    expect(Object.keys(CANNOT_MATTER).filter((name) => runners(CANNOT_MATTER[name]))).toEqual([]);
  });

  test('queues a bot’s comments, and never a run that may wait', () => {
    const { group, 'cancel-in-progress': cancels } = jobOf(gate).concurrency;
    const key = (event) => evaluate([...group.matchAll(/\$\{\{([^]*?)\}\}/g)].at(-1)[1], event);
    const waiting = [
      withFields(events.pullRequest(pull), { sender: { type: 'Bot' } }),
      withFields(events.workflowRun(pull), { sender: { type: 'Bot' } }),
      said(bot('release'), '/interlock recheck'),
      MATTERS['a reply'],
      MATTERS['a manual run'],
    ];
    expect(new Set(waiting.map(key))).toEqual(new Set(['alone']));
    expect([key(MATTERS['a bot’s comment']), cancels]).toEqual([String(pull.number), false]);
  });

  test('grants only what the gate needs, and keeps a way out of an outage', () => {
    const { permissions, steps } = jobOf(gate);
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
  expect([starts(gate, events.workflowRun(pull)), starts(gate, skipped)]).toEqual([true, false]);
});

// The reviewer needs the commits and a secret, and its recipe is tested with it.
const GATE_RECIPES = readdirSync(new URL('../../docs/recipes', import.meta.url)).filter(
  (name) => name !== 'review.yml',
);

test.each(GATE_RECIPES)(
  '%s checks out no code, and has no job that could pass for the check',
  (name) => {
    const { on, jobs } = recipe(name);
    expect(on).not.toHaveProperty('pull_request_target');
    for (const [id, job] of Object.entries(jobs)) {
      expect(job.name ?? id).not.toMatch(/^interlock$/i);
      expect(JSON.stringify(job.steps)).not.toContain('checkout');
    }
  },
);
