// The part of Jest's interface that the pure suites use, with Jest's own `expect` and `each`.
import { relative } from 'node:path';
import { expect } from 'expect';
import { bind } from 'jest-each';
import { bundle } from './bundle.js';

/** Gives a function that loads `files` afresh and lists their tests. */
export async function listSuites(files) {
  let tests;
  let scope;

  function describe(title, body) {
    const outer = scope;
    scope = { ...outer, name: `${outer.name} ${title}`, hooks: [...outer.hooks] };
    body();
    scope = outer;
  }

  function test(title, body) {
    const { file, hooks } = scope;
    const name = `${scope.name} ${title}`;
    let id = name;
    while (tests.has(id)) id += '+';
    const run = async () => {
      for (const step of [...hooks, body]) await step();
    };
    tests.set(id, { id, name, fileName: file, run });
  }

  describe.each = bind(describe, false);
  test.each = bind(test, false);
  const beforeEach = (hook) => scope.hooks.push(hook);
  const beforeAll = (hook) => {
    let done;
    beforeEach(() => (done ??= Promise.resolve(hook())));
  };

  const load = await bundle(
    files,
    { '@jest/globals': { describe, test, it: test, expect, beforeEach, beforeAll } },
    (file) => (scope = { file, name: relative('.', file), hooks: [] }),
  );
  return async () => {
    tests = new Map();
    await load();
    return [...tests.values()];
  };
}
