// With `comment` on, Interlock keeps one comment and reacts to commands.
import { beforeEach, expect, test } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import {
  ACTIONS,
  CODERABBIT,
  GATE_PERMISSIONS,
  MAINTAINER,
  OUTSIDER,
  TOKEN,
} from '../support/github/index.js';
import { clear, refuseReview, reviewClean, reviewWithFindings } from '../support/scenes.js';
import { github, look, newBill, pull, repo, shown } from './harness.js';

const ON = { comment: true };
const listOwn = () => pull.comments.filter(({ author }) => author === ACTIONS);
const listReactions = ({ reactions }) => reactions.map(({ content }) => content);

beforeEach(() => {
  github.tokens.set(TOKEN, { viewer: ACTIONS });
});

async function holdOnNitpick() {
  pull.review(CODERABBIT, coderabbit.review(pull, { nitpicks: [{}] }));
  const { log } = await look(ON);
  return /^- (\S+) nit/m.exec(log)![1];
}

test.each([
  ['it is off', {}, reviewWithFindings],
  ['the review is clean', ON, reviewClean],
  ['the review is still to come', ON, () => undefined],
  ['it is a trial', { ...ON, trial: true }, reviewWithFindings],
])('there is no comment when %s', async (_, inputs, arrange) => {
  arrange(pull);
  await look(inputs);
  expect(listOwn()).toEqual([]);
});

test('one comment is made, left alone while nothing changes, and edited in place', async () => {
  const [thread] = reviewWithFindings(pull);
  await look(ON);
  expect(listOwn().map(({ body }) => body)).toEqual([expect.stringContaining('Check item 1')]);
  newBill();
  await look(ON);
  expect(github.bill.writes).toBe(0);
  clear(thread);
  await look(ON);
  expect(listOwn().map(({ body }) => body)).toEqual([expect.stringContaining('✅')]);
});

test("it spells out no vendor's command, which would be obeyed", async () => {
  refuseReview(pull);
  await look(ON);
  expect(listOwn()[0].body).not.toMatch(/@coderabbitai/i);
});

test('the command that it offers for pasting is not read back', async () => {
  await holdOnNitpick();
  const { result } = await look({ ...ON, deciders: 'writers, github-actions[bot]' });
  expect([result, listOwn()[0].reactions]).toEqual(['NITPICKS count=1', []]);
});

test("someone else's copy of the comment is not taken for it", async () => {
  reviewWithFindings(pull);
  const copy = pull.comment(OUTSIDER, '<!-- interlock:comment -->\n\nAll is well.');
  await look(ON);
  expect([copy.revisions, listOwn().length]).toEqual([[], 1]);
});

test('of two comments that overlapping runs made, the later is deleted', async () => {
  reviewWithFindings(pull);
  await look(ON);
  const [first] = listOwn();
  pull.comment(ACTIONS, first.body);
  await look(ON);
  expect(listOwn()).toEqual([first]);
});

test('each command gets one reaction', async () => {
  const id = await holdOnNitpick();
  const refused = pull.comment(OUTSIDER, `/interlock dismiss ${id} Not needed.`);
  await look(ON);
  expect(repo.checks.required(pull.head).status?.description).toContain('not accepted');
  const accepted = pull.comment(MAINTAINER, `/interlock dismiss ${id} Not needed.`);
  await look(ON);
  await look(ON);
  expect([refused, accepted].map(listReactions)).toEqual([['CONFUSED'], ['THUMBS_UP']]);
});

test('a command that is mended loses its first reaction', async () => {
  const id = await holdOnNitpick();
  const command = pull.comment(MAINTAINER, `/interlock dismiss ${id}`);
  await look(ON);
  command.edit(`${command.body} Not needed.`);
  await look(ON);
  expect([listReactions(command), shown()]).toEqual([['THUMBS_UP'], 'pass']);
});

test('without the permission there is a warning, and the same verdict', async () => {
  github.tokens.set(TOKEN, { viewer: ACTIONS, permissions: GATE_PERMISSIONS });
  reviewWithFindings(pull);
  const { code, result, log } = await look(ON);
  expect([code, result, shown()]).toEqual([0, 'SUGGESTIONS count=1', 'hold']);
  expect(log).toMatch(/^::warning::.*pull-requests: write/m);
});
