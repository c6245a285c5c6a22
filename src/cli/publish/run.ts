import { connectToPull } from '../../github/connect/connect.js';
import { findCommit } from '../../lib/system/git.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { FindingsError } from '../../tools/publish/file.js';
import { publishFindings } from '../../tools/publish/publish.js';
import { listReportLines, listResultWords } from '../../tools/publish/report.js';
import { printLines, printNote } from '../shared/output.js';

export interface PublishOptions {
  repo?: string;
  findings: string;
  commit: string;
}

export async function runPublish(
  pull: string | undefined,
  options: PublishOptions,
): Promise<number> {
  const { github, number } = await connectToPull(pull, { repo: options.repo });
  // In a clone, a short sha or a name such as HEAD will do.
  const commit = (await findCommit('.', options.commit)) ?? options.commit;
  try {
    const request = { number, file: options.findings, commit, workspace: '.' };
    const result = await publishFindings(github, request);
    printLines([...listReportLines(result), `RESULT=${listResultWords(result).join(' ')}`]);
    return EXIT.ok;
  } catch (error) {
    if (!(error instanceof FindingsError)) throw error;
    printNote(`error: ${error.message}`);
    printLines(['RESULT=ERROR reason=findings']);
    return EXIT.hold;
  }
}
