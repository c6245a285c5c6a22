import { expect, test } from '@jest/globals';
import { commands, exitCodes, interlock } from './support.js';

// The command names the first flag that it cannot take, and does nothing. So it took all before that one.
test.concurrent.each(commands)('$command takes its flags', async ({ command, flags }) => {
  const { code, stderr } = await interlock([...command.split(' '), ...flags, '--never-a-flag']);

  expect(stderr).toContain("unknown option '--never-a-flag'");
  expect(code).toBe(exitCodes.badUsage);
});

test('--version prints the version alone', async () => {
  expect(await interlock(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\S*\n$/),
  });
});
