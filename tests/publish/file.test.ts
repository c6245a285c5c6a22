import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { faults } from '../support/github/index.js';
import { FINDING, makeFolder, openPull } from './support.js';

test.each([
  ['', 'it is empty'],
  [' \r\n', 'it is empty'],
  ['Looks good to me!', 'it is not JSON'],
  ['{"findings": [', 'it is not JSON'],
  ['null', 'no list of "findings"'],
  ['"Looks good"', 'expected array'],
  [{ summary: 'Out of turns.' }, 'no list of "findings"'],
  [{ findings: [], error: 'The diff is too long.' }, 'The diff is too long.'],
  [{ findings: [], status: 'timed_out' }, 'its status is timed_out'],
  [{ findings: [], is_error: true }, 'marked as failed'],
  [{ findings: [], success: false }, 'marked as failed'],
  [{ runs: [{ invocations: [{ executionSuccessful: false }], results: [] }] }, 'the tool failed'],
  [[{ file: 'a.js' }], 'the file must be given as "path"'],
  [[{ line: 'twelve' }], 'findings.0.line'],
  [Array(201).fill(FINDING), 'the limit is 200'],
])('file %# is no review', async (content, cause) => {
  const { github, publish } = await openPull();
  const { message } = await publish(content).catch((error) => error);
  expect(message).toContain('findings.json was not published');
  expect(message).toContain(cause);
  expect(github.sent(/./)).toEqual([]);
});

test('a missing file, a folder and a huge file are no review', async () => {
  const { publishFile, saveFindings, workspace } = await openPull();
  await expect(publishFile(join(workspace, 'none.json'))).rejects.toThrow('does not exist');
  await expect(publishFile(workspace)).rejects.toThrow('not a regular file');
  const huge = saveFindings([]);
  truncateSync(huge, 11 * 1024 * 1024);
  await expect(publishFile(huge)).rejects.toThrow('larger than 10 MiB');
});

test('SARIF in UTF-16 is read, with the whole of a long message', async () => {
  const { pull, publish } = await openPull();
  const physicalLocation = { artifactLocation: { uri: FINDING.path }, region: { startLine: 12 } };
  const text = `${'It leaks. '.repeat(30)}The end.`;
  const results = [{ level: 'error', message: { text }, locations: [{ physicalLocation }] }];
  await publish(Buffer.from(`\ufeff${JSON.stringify({ runs: [{ results }] })}`, 'utf16le'));
  const [{ body }] = pull.threads[0].comments;
  expect(body).toMatch(/^\*\*High\*\* — It leaks\..*…\n\n> [^…]*The end\.$/);
});

describe('a file that the author could have written', () => {
  function trackEverything(cwd) {
    execFileSync('git', ['init', '--quiet', '--template='], { cwd });
    execFileSync('git', ['add', '.'], { cwd });
  }

  test('is one that git tracks, also through a link', async () => {
    const { publishFile, saveFindings, workspace } = await openPull();
    const tracked = saveFindings([], workspace);
    const trackedLink = join(workspace, 'link.json');
    symlinkSync(saveFindings([]), trackedLink);
    const linkToTracked = join(makeFolder(), 'link.json');
    symlinkSync(tracked, linkToTracked);
    trackEverything(workspace);
    for (const file of [tracked, trackedLink, linkToTracked]) {
      await expect(publishFile(file)).rejects.toThrow('git tracks it');
    }
  });

  test('is one in a clone that git cannot read', async () => {
    const { publishFile, saveFindings, workspace } = await openPull();
    writeFileSync(join(workspace, '.git'), 'damaged');
    await expect(publishFile(saveFindings([], workspace))).rejects.toThrow('git cannot say');
  });

  test('is one that the pull request changes, in a checkout that is no clone', async () => {
    const { publish, publishFile, saveFindings, workspace } = await openPull({
      'findings.json': '[]',
    });
    const file = saveFindings([], workspace);
    await expect(publishFile(file)).rejects.toThrow('the pull request changes it');
    expect(await publish([])).toMatchObject({ isNew: true });
  });

  test('is any in the checkout, where GitHub will not list the files', async () => {
    const { github, publishFile, saveFindings, workspace } = await openPull();
    github.fail(/\/files$/, faults.status(422));
    await expect(publishFile(saveFindings([], workspace))).rejects.toThrow('does not list all');
  });

  test('is not an untracked one in the checkout', async () => {
    const { publishFile, saveFindings, workspace } = await openPull();
    trackEverything(workspace);
    expect(await publishFile(saveFindings([], workspace))).toMatchObject({ isNew: true });
  });
});
