import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './tests/tools/lint/layers.js';

const layer = (folder, folders, packages) => ({ folder, folders, packages });

const BELOW_TOOLS = ['run', 'github', 'core', 'lib'];
const BELOW_GATE = ['core/config', 'core/reviewers', 'core/markup', 'core/snapshot', 'lib/text'];

/** For each folder of src/: the other folders, and the packages, that it may import. */
const LAYERS = [
  layer('action', ['tools', ...BELOW_TOOLS], ['node:', 'zod', '@actions/core']),
  layer('cli', ['tools', ...BELOW_TOOLS], ['node:', 'zod', 'commander']),
  layer('tools/audit', BELOW_TOOLS, ['node:', 'zod', 'csv-stringify']),
  layer('tools/install', BELOW_TOOLS, ['node:', 'zod', 'diff', 'yaml', 'picomatch']),
  layer('tools/eval', BELOW_TOOLS, [
    'node:',
    'zod',
    'diff',
    'p-limit',
    'picomatch',
    'proper-lockfile',
  ]),
  layer('tools/publish', BELOW_TOOLS, ['node:', 'zod']),
  layer('tools/review', BELOW_TOOLS, [
    'node:',
    'zod',
    'diff',
    'openai',
    'p-limit',
    'picomatch',
    'proper-lockfile',
    'yaml',
  ]),
  layer('run', ['github', 'core', 'lib'], ['zod']),
  layer(
    'github',
    ['core', 'lib'],
    [
      'node:',
      'zod',
      '@actions/github',
      '@actions/http-client',
      '@octokit/plugin-throttling',
      'bottleneck',
      'undici',
    ],
  ),
  layer('core/posting', ['core/report'], []),
  layer('core/report', ['core/gate', ...BELOW_GATE], []),
  layer('core/gate', BELOW_GATE, []),
  layer(
    'core/config',
    ['core/reviewers', 'core/markup', 'core/snapshot', 'lib/text'],
    ['zod', 'yaml', 'picomatch', 're2js'],
  ),
  layer('core/reviewers', ['core/markup', 'core/snapshot', 'lib/text'], ['zod', 're2js']),
  layer('core/findings-file', ['lib/text'], ['node:path', 'zod']),
  layer('core/markup', ['lib/text'], ['markdown-it', 'htmlparser2']),
  layer('core/snapshot', ['lib/text'], ['zod', 'diff']),
  layer('lib/html', [], []),
  layer('lib/terminal', ['lib/system', 'lib/text'], ['node:']),
  layer('lib/system', ['lib/text'], ['node:', 'p-limit']),
  layer('lib/text', [], ['node:crypto', 'zod', 'fastest-levenshtein', '@exodus/bytes']),
];

const message = 'This folder is pure: take it as an argument, or read it from the snapshot.';
const IMPURE_GLOBALS = [
  'process',
  'fetch',
  'console',
  'performance',
  'setTimeout',
  'setInterval',
  'globalThis',
  'global',
  'require',
];

export default defineConfig(
  globalIgnores(['dist', 'build', 'reports', '.stryker-tmp']),
  { extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], ignores: ['src/**'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { layers },
    rules: {
      'layers/imports': ['error', ...LAYERS],
      'no-nested-ternary': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/core/**/*.ts', 'src/lib/{html,text}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS.map((name) => ({ name, message }))],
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
