// CLASSIFIER_URL=… CLASSIFIER_KEY=… npm run score:classifier -- LABELS.json [CRITERIA.json]
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { Criteria, CRITERIA } from '../../src/run/classifier/criteria.js';
import { errorMessage } from '../../src/lib/text/words.js';
import { evaluate, LabelledSet } from '../classifier/evaluate.js';

function read<T>(path: string, schema: z.ZodType<T>): T {
  try {
    const result = schema.safeParse(JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, '')));
    if (result.success) return result.data;
    throw new Error(z.prettifyError(result.error));
  } catch (error) {
    throw new Error(`${path}: ${errorMessage(error)}`, { cause: error });
  }
}

try {
  const [labels, criteria] = process.argv.slice(2);
  const { CLASSIFIER_URL: url, CLASSIFIER_KEY: key } = process.env;
  if (!labels || !url || !key)
    throw new Error(
      'Set CLASSIFIER_URL and CLASSIFIER_KEY, and name a labelled set: LABELS.json [CRITERIA.json]',
    );
  console.log(
    JSON.stringify(
      await evaluate(criteria ? read(criteria, Criteria) : CRITERIA, read(labels, LabelledSet), {
        url,
        key,
      }),
      null,
      2,
    ),
  );
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 2;
}
