// A Stryker test runner for the pure suites. Under Stryker's Jest runner, every test file reloads
// every package for every mutant, which takes seconds. This takes milliseconds.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import {
  determineHitLimitReached,
  DryRunStatus,
  TestStatus,
  toMutantRunResult,
} from '@stryker-mutator/api/test-runner';
import { suitesIn } from './suites.js';

// Folders and files under tests/. Naming fewer speeds up a run that mutates one folder.
const SUITES = (process.env.SUITES ?? 'markup,reviewers,gate,review/reader.test.ts').split(',');

// What instrumented code reads and writes.
const stryker = (globalThis.__stryker__ ??= {});

const testFiles = () =>
  readdirSync('tests', { recursive: true })
    .filter((file) => file.endsWith('.test.ts'))
    .filter((file) => SUITES.some((suite) => file === suite || file.startsWith(`${suite}/`)))
    .map((file) => resolve('tests', file));

async function attempt({ run, ...test }) {
  const start = performance.now();
  const outcome = await run().then(
    () => ({ status: TestStatus.Success }),
    (error) => ({ status: TestStatus.Failed, failureMessage: String(error).slice(0, 500) }),
  );
  return { ...test, ...outcome, timeSpentMs: performance.now() - start };
}

class Runner {
  #load;
  /** Neighbouring mutants tend to fail the same test, so the latest killers run first. */
  #lastKill = new Map();

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.#load = await suitesIn(testFiles());
  }

  async dryRun() {
    const tests = [];
    for (const test of await this.#load()) {
      stryker.currentTestId = test.id;
      tests.push(await attempt(test));
    }
    stryker.currentTestId = undefined;
    return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const result = await this.#runUntilFailure(testFilter && new Set(testFilter)).catch(
      (error) => ({ status: DryRunStatus.Error, errorMessage: String(error) }),
    );
    return toMutantRunResult(determineHitLimitReached(stryker.hitCount, hitLimit) ?? result);
  }

  async #runUntilFailure(wanted) {
    const recency = ({ id }) => this.#lastKill.get(id) ?? 0;
    const queue = (await this.#load())
      .filter(({ id }) => wanted?.has(id) ?? true)
      .sort((a, b) => recency(b) - recency(a));
    const tests = [];
    for (const test of queue) {
      tests.push(await attempt(test));
      if (tests.at(-1).status === TestStatus.Success) continue;
      this.#lastKill.set(test.id, performance.now());
      break;
    }
    return { status: DryRunStatus.Complete, tests };
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'pure-suites', Runner)];
