// A pull request that changes lines 11 to 13 of src/cart.js, and a folder to write findings in.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { publishFindings } from '../../src/tools/publish/publish.js';
import { REVIEWING } from '../review/support/github.js';
import { SimulatedClock } from '../support/clock.js';
import { events } from '../support/events.js';
import { ACTIONS, startGitHub } from '../support/github/index.js';
import { runInProcess } from '../support/in-process.js';

export const FINDING = {
  path: 'src/cart.js',
  line: 12,
  severity: 'high',
  title: 'The total can be negative',
  body: 'A refund is subtracted twice.',
};

export const PUBLISH_TOKEN = 'the-token-that-publishes';

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

export function makeFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'interlock-publish-')));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function writeSource(changedLines) {
  const numbers = Array.from({ length: 30 }, (_, index) => index + 1);
  return numbers
    .map((line) => `${changedLines.includes(line) ? 'new' : 'old'}(${line});\n`)
    .join('');
}

export async function openPull(otherFiles = {}) {
  const github = (await startGitHub({ clock: new SimulatedClock() })).extend(REVIEWING);
  cleanUps.push(() => github.close());
  github.tokens.set(PUBLISH_TOKEN, {
    viewer: ACTIONS,
    permissions: { contents: 'read', 'pull-requests': 'write' },
  });
  github.repo.push({ 'src/cart.js': writeSource([]) });
  const pull = github.repo.openPull({
    files: { 'src/cart.js': writeSource([11, 12, 13]), ...otherFiles },
  });
  const workspace = makeFolder();

  function saveFindings(content, folder = makeFolder()) {
    const file = join(folder, 'findings.json');
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(file, isRaw ? content : JSON.stringify(content));
    return file;
  }

  function publishFile(file, commit = pull.head) {
    const client = new GitHub(github.connection(PUBLISH_TOKEN));
    return publishFindings(client, { number: pull.number, file, commit, workspace });
  }

  async function runGate(settings = {}) {
    const inputs = { reviewers: 'interlock', timeout: 0, ...settings };
    return (await runInProcess(github, { event: events.pullRequest(pull), inputs })).result;
  }

  const publish = (content, commit = pull.head) => publishFile(saveFindings(content), commit);
  return { github, pull, workspace, saveFindings, publishFile, publish, runGate };
}
