// All that a story needs: a pull request, the accounts, what each reviewer does, and the shared steps.
export * as bodies from '../../support/bodies.js';
export * from '../../support/snapshots.js';
export * from './reviewers.js';
export * from './sections.js';
export * from './steps.js';
