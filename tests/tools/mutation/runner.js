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
import { saveCoverage, TestOrder } from './order.js';
import { listSuites } from './suites.js';

// Folders and files under tests/. Naming fewer speeds up a run that mutates one folder.
const SUITES = (
  process.env.SUITES ??
  'markup,reviewers,gate,config,report,review/reader.test.ts,publish/text.test.ts'
).split(',');

// On a slow machine: how many tests to try on a mutant before it counts as surviving. The score is then a lower bound.
const MAX_TESTS = Number(process.env.MAX_TESTS ?? Infinity);

// What instrumented code reads and writes.
const stryker = (globalThis.__stryker__ ??= {});

const testFiles = () =>
  readdirSync('tests', { recursive: true })
    // The fuzz reaches every line, so it would slow every mutant, and what it kills depends on its seed.
    // The summary's wording and the generated files are not mutated.
    .filter((file) => /(?<!fuzz|properties|summary|generated)\.test\.ts$/.test(file))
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
  /** The tests as loaded with no mutant active. */
  #tests;
  #order;

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.#load = await listSuites(testFiles());
    this.#tests = await this.#load();
  }

  async dryRun() {
    const tests = [];
    for (const test of this.#tests) {
      stryker.currentTestId = test.id;
      tests.push(await attempt(test));
    }
    stryker.currentTestId = undefined;
    saveCoverage(this.#tests, stryker.mutantCoverage);
    return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, mutantActivation, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const wanted = testFilter && new Set(testFilter);
    const run = async () => {
      // A static mutant, such as one in a constant, takes effect only as its module loads.
      const tests = mutantActivation === 'static' ? await this.#load() : this.#tests;
      this.#order ??= new TestOrder();
      const queue = this.#order.sort(tests, activeMutant, ({ id }) => wanted?.has(id) ?? true);
      return this.#runUntilFailure(queue.slice(0, MAX_TESTS), activeMutant);
    };
    const result = await run().catch((error) => ({
      status: DryRunStatus.Error,
      errorMessage: String(error),
    }));
    return toMutantRunResult(determineHitLimitReached(stryker.hitCount, hitLimit) ?? result);
  }

  async #runUntilFailure(queue, mutant) {
    const tests = [];
    for (const test of queue) {
      tests.push(await attempt(test));
      if (tests.at(-1).status === TestStatus.Success) continue;
      this.#order.noteKill(mutant, test.id);
      break;
    }
    return { status: DryRunStatus.Complete, tests };
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'pure-suites', Runner)];
