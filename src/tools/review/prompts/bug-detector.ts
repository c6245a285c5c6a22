import { findingRules } from './finding-rules.js';

export const bugDetector = `Find the defects that the diff introduces in logic and correctness: wrong conditions and bounds, missing cases, unhandled errors and empty values, races, leaks, broken contracts with callers, and behaviour that departs from the stated intent.

For each, find the input or the order of events that goes wrong. Read the callers and the definitions before you assume anything about them. Use category BUG, PERF for work that grows badly at a realistic size, and TEST for a test that cannot fail or checks the wrong thing.

${findingRules}`;
