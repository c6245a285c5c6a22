// What eval's commands declare alike.
import { createListParser, createNumberParser, parseText } from '../shared/values.js';

export const CANDIDATES_FILE = 'review-evals/candidates.json';
export const CASES_FILE = 'review-evals/cases.jsonl';
export const RESULTS_FILE = 'review-evals/results.jsonl';

export const parseList = createListParser(parseText);
export const parseWholeNumber = createNumberParser(0);
export const parseCount = createNumberParser(1);
