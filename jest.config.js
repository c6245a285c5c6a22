export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/src', '<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 60_000,
  // Jest would leave one core idle, which is half of a small runner.
  maxWorkers: '100%',
  // Jest keeps every ES module that a worker has loaded, so a worker would grow to a gigabyte.
  workerIdleMemoryLimit: '400MB',
  // On a busy machine, freeing even that much outlasts the default half second and looks like a leak.
  workerGracefulExitTimeout: 5000,
  collectCoverageFrom: ['src/**/*.ts', '!**/*.d.ts'],
  coverageProvider: 'v8',
  coverageDirectory: 'reports/coverage',
  coverageReporters: ['text-summary', 'html'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
};
