import { expect, test } from '@jest/globals';
import { parsePullReference, parseRepository } from '../../src/github/connect/address.js';
import { chooseServer } from '../../src/github/connect/server.js';

test.each([
  ['acme/shop', undefined],
  ['github.com/acme/shop', 'github.com'],
  ['https://www.github.com/acme/shop/', 'github.com'],
  ['https://user:secret@github.com/acme/shop.git', 'github.com'],
  ['git@github.com:acme/shop.git', 'github.com'],
  ['git@github.com-work:acme/shop.git', 'github.com'],
  ['git@work:acme/shop', undefined],
  ['ssh://git@ssh.github.com:443/acme/shop.git', 'github.com'],
  ['git.example.com:8443/acme/shop', 'git.example.com:8443'],
])('%s names acme/shop', (text, host) => {
  expect(parseRepository(text)).toEqual({ host, owner: 'acme', repo: 'shop' });
});

test.each(['shop', 'a/b/c', '../shop', 'acme/', 'acme/sh op'])('%s is no repository', (text) => {
  expect(parseRepository(text)).toBeUndefined();
});

test.each([
  ['12', undefined],
  [' #12 ', undefined],
  ['acme/shop#12', 'shop'],
  ['https://github.com/acme/shop/pull/12/files?w=1#diff-3', 'shop'],
  ['https://github.com/acme/shop/pull/12#7', 'shop'],
  ['github.com/acme/shop/pull/12/', 'shop'],
])('%s is pull request 12', (text, repo) => {
  const { number, repository } = parsePullReference(text);
  expect([number, repository?.repo]).toEqual([12, repo]);
});

test.each(['', '0', '1.5', '12a', '99999999999', 'x#1', 'https://github.com/acme/shop/issues/12'])(
  '"%s" is no pull request',
  (text) => expect(() => parsePullReference(text)).toThrow('is not a pull request'),
);

const OWN = 'https://git.example.com/api';
test.each([
  [{}, undefined, 'https://api.github.com', 'https://api.github.com/graphql', true],
  [{ GH_HOST: 'git.example.com' }, 'git.example.com', `${OWN}/v3`, `${OWN}/graphql`, true],
  [
    { GH_HOST: 'acme.ghe.com' },
    undefined,
    'https://api.acme.ghe.com',
    'https://api.acme.ghe.com/graphql',
    true,
  ],
  [{ GITHUB_API_URL: `${OWN}/v3/` }, 'github.com', `${OWN}/v3`, `${OWN}/graphql`, true],
  [{ GITHUB_GRAPHQL_URL: `${OWN}/graphql` }, undefined, `${OWN}/v3`, `${OWN}/graphql`, true],
  [{}, 'git.example.com', `${OWN}/v3`, `${OWN}/graphql`, false],
  [
    { GITHUB_API_URL: 'https://api.github.com' },
    'git.example.com',
    `${OWN}/v3`,
    `${OWN}/graphql`,
    false,
  ],
  [
    { GH_HOST: 'git.example.com' },
    'github.com',
    'https://api.github.com',
    'https://api.github.com/graphql',
    false,
  ],
])('the server under %j for the host %s', (environment, host, apiUrl, graphqlUrl, isConfigured) => {
  expect(chooseServer(environment, host)).toMatchObject({ apiUrl, graphqlUrl, isConfigured });
});
