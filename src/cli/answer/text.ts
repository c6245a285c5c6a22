// The comment that records an answer. The caller's words stay words: no mention, no command and no further id.
import { parseCommands } from '../../core/gate/commands/parse.js';
import { formatProse } from '../../core/posting/prose.js';
import { UsageError } from '../../lib/terminal/exit.js';

const MAX_MESSAGE_LENGTH = 2000;
const SAMPLE_ID = 'f-00000000';

export type Verb = 'fixed' | 'dismiss';

export interface Answer {
  verb: Verb;
  /** What follows the ids, as Markdown. A fix may have none. */
  words: string;
}

export function writeCommand({ verb, words }: Answer, ids: readonly string[]): string {
  return `/interlock ${verb} ${ids.join(',')} ${words}`.trimEnd();
}

/** What the gate will make of it. */
function readBack(answer: Answer): { ids: readonly string[]; reason: string } {
  const [command] = parseCommands(writeCommand(answer, [SAMPLE_ID]));
  return command && 'ids' in command ? command : { ids: [], reason: '' };
}

export function prepareAnswer(verb: Verb, message = ''): Answer {
  if (message.length > MAX_MESSAGE_LENGTH) {
    throw new UsageError(
      `-m has ${message.length} characters, and takes at most ${MAX_MESSAGE_LENGTH}.`,
    );
  }
  let answer = { verb, words: formatProse(message) };
  // Words that open with another finding's id would clear that one too. A dash ends the list.
  if (readBack(answer).ids.length > 1) answer = { verb, words: `- ${answer.words}` };
  if (verb === 'dismiss' && readBack(answer).reason === '') {
    throw new UsageError('-m gives no reason. Say why, in your own words.');
  }
  return answer;
}
