import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PURE = ['config', 'snapshot', 'markup', 'reviewers', 'gate', 'report', 'text'];
const EDGES = [
  'action',
  'cli',
  'github',
  'run',
  'system',
  'terminal',
  'classifier',
  'eval',
  'review',
];
const message = 'This folder is pure: take it as an argument, or read it from the snapshot.';

export default defineConfig(
  globalIgnores(['dist', 'build', 'reports', '.stryker-tmp']),
  { extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], ignores: ['src/**'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/eval/**', 'src/install/**', 'src/review/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { name: 'zod', message: 'Use zod/mini, which keeps the start of a run short.' },
      ],
    },
  },
  {
    files: PURE.map((folder) => `src/${folder}/**/*.ts`),
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '^(node:(?!crypto$)|@actions/|@octokit/|openai$)', message },
            { regex: '^(fs|os|net|https?|child_process|process|timers)(/|$)', message },
            { regex: `^(\\.\\./)+(${EDGES.join('|')})/`, message },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['process', 'fetch', 'console', 'performance', 'setTimeout', 'setInterval'].map(
          (name) => ({ name, message }),
        ),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message },
        { object: 'Math', property: 'random', message },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message },
      ],
    },
  },
);
