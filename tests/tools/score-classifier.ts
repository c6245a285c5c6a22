// CLASSIFIER_URL=… CLASSIFIER_KEY=… npm run score:classifier [-- LABELS.json [CRITERIA.json]]
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { decode } from '../../src/lib/text/decode.js';
import { errorMessage } from '../../src/lib/text/words.js';
import { Criteria, CRITERIA } from '../../src/run/classifier/criteria.js';
import { evaluate, LabelledSet, OWN_HEADINGS_FILE } from '../classifier/evaluate.js';

function readJson<T>(path: string, schema: z.ZodType<T>): T {
  try {
    const result = schema.safeParse(JSON.parse(decode(readFileSync(path))));
    if (result.success) return result.data;
    throw new Error(z.prettifyError(result.error));
  } catch (error) {
    throw new Error(`${path}: ${errorMessage(error)}`, { cause: error });
  }
}

try {
  const [labelsFile = OWN_HEADINGS_FILE, criteriaFile] = process.argv.slice(2);
  const { CLASSIFIER_URL: url, CLASSIFIER_KEY: key } = process.env;
  if (!url || !key) throw new Error('Set CLASSIFIER_URL and CLASSIFIER_KEY.');

  const criteria = criteriaFile ? readJson(criteriaFile, Criteria) : CRITERIA;
  const scores = await evaluate(criteria, readJson(labelsFile, LabelledSet), { url, key });
  console.log(JSON.stringify({ labels: labelsFile, ...scores }, null, 2));
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 2;
}
