// GitHub's objects. Each has the fields that we ask for, such as `REVIEW`, and the schema that turns
// the answer into ours, such as `Review`.
export * from './actors.js';
export * from './checks.js';
export * from './events.js';
export * from './posts.js';
export * from './pulls.js';
export * from './scalars.js';
