import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { z } from 'zod';
import { parseFindings } from '../../src/core/findings-file/parse.js';
import { createFindingsSchema } from '../../src/tools/publish/schema.js';
import { FINDING } from './support.js';

const readDocument = (path) => readFileSync(new URL(`../../docs/${path}`, import.meta.url), 'utf8');
const SCHEMA = JSON.parse(readDocument('findings.schema.json'));

test('the published schema is current; if not, run `npm run generate`', () => {
  expect(SCHEMA).toEqual(createFindingsSchema());
});

test('an answer that meets the schema is read, and can say that it failed', () => {
  const answer = z.fromJSONSchema(SCHEMA);
  const findings = [FINDING, { ...FINDING, path: null, line: null }];
  expect(parseFindings(answer.parse({ findings, error: null }))).toMatchObject({ findings });
  expect(parseFindings(answer.parse({ findings: [], error: 'Too long.' }))).toEqual({
    error: 'Too long.',
  });
});

describe.each(['publish-claude.yml', 'publish-codex.yml'])('%s', (name) => {
  const { permissions, jobs } = parse(readDocument(`recipes/${name}`));

  test('gives the model the published schema, fit for single quotes', () => {
    expect(JSON.parse(jobs.review.env.SCHEMA)).toEqual(SCHEMA);
    expect(jobs.review.env.SCHEMA).not.toMatch(/['\n]/);
  });

  test("keeps the model from a token that writes, and from the pull request's files", () => {
    expect(permissions).toEqual({});
    expect(new Set(Object.values(jobs.review.permissions))).toEqual(new Set(['read']));
    expect(jobs.review.steps[0].with).toEqual({ 'persist-credentials': false });
    expect(JSON.stringify(jobs.publish)).not.toMatch(/checkout|secrets\./);
  });

  test('puts no expression in a script, and wakes the gate last', () => {
    const steps = [...jobs.review.steps, ...jobs.publish.steps];
    expect(steps.map(({ run }) => run).join('\n')).not.toContain('${{');
    expect(steps.at(-2).with).toMatchObject({
      mode: 'publish',
      findings: '${{ runner.temp }}/findings.json',
    });
    expect(steps.at(-1).run).toContain('gh workflow run interlock.yml');
  });
});
