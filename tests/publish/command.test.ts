import { expect, test } from '@jest/globals';
import { interlock, lastLine, PERSONAL_TOKEN } from '../compatibility/support.js';
import { MAINTAINER } from '../support/github/index.js';
import { FINDING, openPull } from './support.js';

test('the command publishes as the owner of the token, whom `review-account` must name', async () => {
  const { github, pull, saveFindings, runGate } = await openPull();
  github.tokens.set(PERSONAL_TOKEN, { viewer: MAINTAINER });
  function publish(content) {
    const flags = ['--findings', saveFindings(content), '--commit', pull.head];
    return interlock(['publish', String(pull.number), ...flags], { github });
  }

  const refused = await publish('Looks good!');
  expect(refused).toMatchObject({ code: 1, stdout: 'RESULT=ERROR reason=findings\n' });
  expect(refused.stderr).toContain('findings.json was not published: it is not JSON');

  const { code, stdout } = await publish([FINDING]);
  expect([code, lastLine(stdout)]).toEqual([0, 'RESULT=PUBLISHED threads=1 listed=0']);
  expect(stdout).toContain(`\`review-account\` is ${MAINTAINER.login}`);
  expect(await runGate()).toBe('PENDING');
  expect(await runGate({ 'review-account': MAINTAINER.login })).toBe('SUGGESTIONS count=1');
});
