import { checkInputs } from '../../core/config/settings.js';
import { connectToPull } from '../../github/connect/connect.js';
import { readSnapshot } from '../../github/read/snapshot.js';
import { createComment } from '../../github/write/comments.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { escapeLog } from '../../lib/text/escape.js';
import { printLines } from '../shared/output.js';
import { type PullOptions, requireOpenPull } from '../shared/pull.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { RECHECK_COMMAND, warnIfCallerWakesNothing } from '../shared/waking.js';

/** It judges nothing, so it works whatever state the settings are in. */
export async function runRecheck(options: PullOptions): Promise<number> {
  checkInputs(readSettingFlags(options));
  const { github, number } = await connectToPull(options.pr, { repo: options.repo });
  const { snapshot } = await readSnapshot(github, number, { inputs: {}, withOthers: false });
  requireOpenPull(snapshot);

  await createComment(github, snapshot, RECHECK_COMMAND);
  warnIfCallerWakesNothing(snapshot);
  printLines([escapeLog(`Commented ${RECHECK_COMMAND} on ${snapshot.pull.url}`)]);
  return EXIT.ok;
}
