// Finds the fixtures of every reader, and puts them on a pull request. docs/adding-a-reviewer.md has the format.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse as parseYaml } from 'yaml';
import { loadSettings } from '../../src/core/config/settings.js';
import { judge as judgeSnapshot } from '../../src/core/gate/judge.js';
import { formatResultLine } from '../../src/core/report/result.js';
import { listBuiltInReviewers } from '../../src/core/reviewers/vendors/table.js';
import { bot, pullRequest } from '../support/snapshots.js';
import { readingOf } from './describe.js';

const ROOT = new URL('../../__fixtures__/', import.meta.url);

const readIn = (folder, file) => {
  const url = new URL(`${folder}/${file}`, ROOT);
  return existsSync(url) ? readFileSync(url, 'utf8') : null;
};

const builtIn = listBuiltInReviewers({ reviewAccount: 'github-actions[bot]' }).map(
  ({ name }) => name,
);
const declared = readdirSync(ROOT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && readIn(entry.name, 'interlock.yml'))
  .map(({ name }) => name);

/** Every reader in the table, and every reviewer that a folder of fixtures declares. */
export const VENDORS = [...builtIn, ...declared];

export const filesOf = (vendor) =>
  readdirSync(new URL(`${vendor}/`, ROOT)).filter((file) => !file.endsWith('.yml'));

/** By vendor, then by file. */
export const EXPECTED = Object.fromEntries(
  VENDORS.map((vendor) => [vendor, parseYaml(readIn(vendor, 'expected.yml') ?? '{}')]),
);

export const textOf = (vendor, file) => readIn(vendor, file);

/** In fixtures, a sha that starts with aaaaa or 11111 is the head, and one with bbbbb the commit before it. */
export const HEAD = 'aaaaa1234567890abcdef1234567890abcdef123';
export const EARLIER = 'bbbbb1234567890abcdef1234567890abcdef123';

/** A pull request of two commits, with one reviewer configured. */
export async function stage(vendor, settingsFile = readIn(vendor, 'interlock.yml')) {
  const settings = loadSettings({ reviewers: vendor }, settingsFile);
  const reviewer = settings.readers.find(({ name }) => name === vendor);
  const pull = pullRequest();
  const earlier = pull.head;
  const head = pull.push({ 'src/tax.ts': 'export const rate = 0.2;\n' });
  pull.state.settingsFile = settingsFile;

  const { account, check, statusContext } = reviewer;
  const own = {
    ...bot(account?.login ?? vendor, account?.id ?? undefined),
    app: { id: check?.appId ?? 1, slug: check?.appSlug ?? vendor },
  };
  const addressed = (text) =>
    text.replace(/\b(aaaaa|11111|bbbbb)[0-9a-f]*/g, (sha, start) =>
      (start === 'bbbbb' ? earlier : head).slice(0, sha.length),
    );

  const unaddressed = (text) =>
    text.replace(/\b[0-9a-f]{5,}\b/g, (sha) => {
      if (head.startsWith(sha)) return HEAD.slice(0, sha.length);
      return earlier.startsWith(sha) ? EARLIER.slice(0, sha.length) : sha;
    });

  /** The first word of `name`, or its `surface`, says where it goes. A check or a status is an object, or JSON. */
  function post(name, content = textOf(vendor, name), by = own) {
    const text = addressed(typeof content === 'string' ? content : JSON.stringify(content));
    const surface = EXPECTED[vendor]?.[name]?.surface ?? name.split('-')[0];
    if (surface === 'review') return pull.review(by, text);
    if (surface === 'approval') return pull.review(by, text, { state: 'APPROVED' });
    if (surface === 'comment') return pull.comment(by, text);
    if (surface === 'thread') return pull.thread(by, text);
    const fields = JSON.parse(text);
    if (surface === 'check') return pull.check(by, check.name, fields);
    pull.status(by, statusContext, fields.state, fields.description);
    return { id: statusContext };
  }

  const judge = async () => judgeSnapshot(pull.snapshot(), settings);
  const result = async () => formatResultLine(await judge()).replace('RESULT=', '');
  return { pull, reviewer, own, head, earlier, post, judge, result, addressed, unaddressed };
}

/** Every fixture that has a verdict. `play` posts it, or `content` in its place, after those beside it. */
export const STORIES = VENDORS.flatMap((vendor) => {
  const expectations = EXPECTED[vendor];
  return Object.keys(expectations)
    .filter((file) => expectations[file].verdict)
    .map((file) => {
      const { beside = [], ...expected } = expectations[file];
      const text = textOf(vendor, file);
      const play = async (content = text, by = undefined) => {
        const scene = await stage(vendor);
        const others = beside.map((name) => scene.post(name, undefined, by));
        return { ...scene, others, posted: scene.post(file, content, by) };
      };
      return { vendor, file, name: `${vendor}/${file}`, text, play, ...expected };
    });
});

/** The result of one post alone at the head. */
export async function resultOf(vendor, surface, content) {
  const { post, result } = await stage(vendor);
  post(surface, content);
  return result();
}

/** The notes, other than harmless ones, of one post alone at the head. */
export async function notesOf(vendor, surface, content) {
  const scene = await stage(vendor);
  const statements = await readingOf(scene, scene.post(surface, content));
  return statements.flatMap(({ notes = [] }) => notes);
}

export const fold = (title, ...inside) =>
  [`<details>\n<summary>${title}</summary>`, ...inside, '</details>'].join('\n\n');
