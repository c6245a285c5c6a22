// Writes the files that mirror the settings schema: `npm run generate`.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { Inputs, jsonSchema } from '../../src/core/config/schema.js';
import { createFindingsSchema } from '../../src/tools/publish/schema.js';

function describeInputs() {
  const inputs = {};
  for (const [key, { description }] of Object.entries(Inputs.shape)) inputs[key] = { description };
  // Other defaults stay out of action.yml, where they would override .github/interlock.yml.
  inputs['github-token'].default = '${{ github.token }}';
  return inputs;
}

export const action = {
  name: 'Interlock review gate',
  description:
    'A required check that passes only once the AI reviewer has finished the head commit and every finding is dealt with.',
  branding: { icon: 'lock', color: 'green' },
  inputs: describeInputs(),
  outputs: {
    verdict: { description: 'The verdict, such as CLEAN or SUGGESTIONS.' },
    result: { description: 'The whole RESULT line.' },
    'head-sha': { description: 'The commit that was judged.' },
    'report-path': { description: 'The JSON report. The snapshot is beside it, as snapshot.json.' },
  },
  runs: {
    using: 'node24',
    main: 'dist/action/index.js',
    post: 'dist/action/index.js',
    'post-if': 'cancelled() || failure()',
  },
};

if (process.argv[1]?.endsWith('generate.ts')) {
  const files = {
    'action.yml': stringify(action, { lineWidth: 0 }),
    'docs/findings.schema.json': JSON.stringify(createFindingsSchema(), null, 2),
    'docs/interlock.schema.json': JSON.stringify(jsonSchema(), null, 2),
  };
  for (const [filepath, text] of Object.entries(files)) {
    const options = await resolveConfig(filepath);
    writeFileSync(filepath, await format(text, { ...options, filepath }));
  }
}
