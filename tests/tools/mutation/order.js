// Which tests to try first on a mutant. The order changes how long a run takes, and not its score.
import { readFileSync, writeFileSync } from 'node:fs';

// In Stryker's sandbox. A worker that is restarted after a timeout has made no dry run of its own.
const COVERAGE_FILE = 'tests-by-mutant.json';
// Mutants are numbered in the order of the source, so these are about a function or two.
const NEIGHBOURS = 30;
const RECENT_KILLERS = 8;

export function saveCoverage(tests, { perTest }) {
  const testsByMutant = {};
  for (const [position, { id }] of tests.entries()) {
    for (const mutant of Object.keys(perTest[id] ?? {}))
      (testsByMutant[mutant] ??= []).push(position);
  }
  writeFileSync(COVERAGE_FILE, JSON.stringify(testsByMutant));
}

export class TestOrder {
  #testsByMutant = JSON.parse(readFileSync(COVERAGE_FILE, 'utf8'));
  /** By file, the latest first. */
  #killers = new Map();

  noteKill({ fileName }, testId) {
    const others = (this.#killers.get(fileName) ?? []).filter((id) => id !== testId);
    this.#killers.set(fileName, [testId, ...others].slice(0, RECENT_KILLERS));
  }

  /** A test that reaches a rarely reached line nearby is probably about this code. */
  #weighTests(mutantId, count) {
    const weights = new Float64Array(count);
    for (let distance = -NEIGHBOURS; distance <= NEIGHBOURS; distance++) {
      const positions = this.#testsByMutant[mutantId + distance] ?? [];
      const weight = 1 / (positions.length * (1 + Math.abs(distance)));
      for (const position of positions) weights[position] += weight;
    }
    return weights;
  }

  /** Recent killers first. Then each test file in turn gives its likeliest, since neighbours in a file are alike. */
  sort(tests, mutant, isCovering) {
    const weights = this.#weighTests(Number(mutant.id), tests.length);
    const killers = this.#killers.get(mutant.fileName) ?? [];
    const ranked = tests
      .map((test, position) => ({ test, weight: weights[position] }))
      .filter(({ test }) => isCovering(test))
      .sort((a, b) => b.weight - a.weight);
    const takenByFile = new Map();
    for (const entry of ranked) {
      const { id, fileName } = entry.test;
      const taken = (takenByFile.get(fileName) ?? 0) + 1;
      takenByFile.set(fileName, taken);
      const recency = killers.indexOf(id);
      entry.weight = recency < 0 ? entry.weight / taken : 1000 - recency;
    }
    return ranked.sort((a, b) => b.weight - a.weight).map(({ test }) => test);
  }
}
