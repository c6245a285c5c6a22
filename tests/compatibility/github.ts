import { afterEach } from '@jest/globals';
import { MAINTAINER, startGitHub } from '../support/github/index.js';
import { PERSONAL_TOKEN } from './support.js';

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

/** A loopback GitHub that takes the command for the maintainer, and closes after the test. */
export async function openGitHub() {
  const github = await startGitHub();
  github.tokens.set(PERSONAL_TOKEN, { viewer: MAINTAINER });
  servers.push(github);
  return github;
}
