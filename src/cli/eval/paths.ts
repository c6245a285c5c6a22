export const CANDIDATES_FILE = 'review-evals/candidates.json';
export const CASES_FILE = 'review-evals/cases.jsonl';
export const RESULTS_FILE = 'review-evals/results.jsonl';
