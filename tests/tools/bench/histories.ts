// Generated histories for the benchmark of `eval mine`. Each gives the numbers of its planted positives.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const BODY = 'Explain why the change was made, at the length of a careful message.\n'.repeat(6);

function importStream(directory, stream) {
  const marks = join(directory, '.git/marks');
  const flags = ['--quiet', `--import-marks-if-exists=${marks}`, `--export-marks=${marks}`];
  execFileSync('git', ['-C', directory, 'fast-import', ...flags], { input: stream });
}

function readShas(directory) {
  const pairs = readFileSync(join(directory, '.git/marks'), 'utf8').matchAll(/^:(\d+) (\w+)$/gm);
  return new Map(Array.from(pairs, ([, mark, sha]) => [Number(mark), sha]));
}

// In every ten commits, one is on a branch and the next merges it. The rest are squashes.
const isOnBranch = (number) => number % 10 === 7;
const isMerge = (number) => number % 10 === 8;

function writeMessage(number, verb = 'Change') {
  if (isOnBranch(number)) return `Work on a branch\n\n${BODY}`;
  if (isMerge(number)) return `Merge pull request #${number} from acme/topic\n\nChange ${number}\n`;
  return `${verb} ${number} (#${number})\n\n${BODY}`;
}

/** All commits lie within the last year, so that `--since` leaves none out. */
function formatCommit(number, total, message, files) {
  const time = Math.floor(Date.now() / 1000 - (1 - number / total) * 360 * 86_400);
  let parents = number > 1 ? `from :${number - 1}\n` : '';
  if (isMerge(number)) parents = `from :${number - 2}\nmerge :${number - 1}\n`;
  return (
    `commit refs/heads/main\nmark :${number}\ncommitter author <author@example.com> ${time} +0000\n` +
    `data ${message.length}\n${message}${parents}${files}\n`
  );
}

const BATCH = 10_000;

/**
 * In every 100 commits: a revert, a `Fixes:` trailer and a GitHub revert. Each names a change of
 * the batch before, whose shas are known by then.
 */
export function generateLinkedHistory(directory, total) {
  const planted = new Set();
  let shas = new Map();
  for (let first = 1; first <= total; first += BATCH) {
    let stream = '';
    for (let number = first; number < first + BATCH && number <= total; number++) {
      const target = number - BATCH + 1;
      const sha = shas.get(target) ?? '';
      const accusation = {
        11: `Revert "Change"\n\nThis reverts commit ${sha}.\n`,
        21: `Mend it\n\n${BODY}\nFixes: ${sha.slice(0, 12)}\n`,
        31: `Back out (#${number})\n\nReverts acme/shop#${target}\n`,
      }[number > BATCH ? number % 100 : 0];
      if (accusation) planted.add(target);
      const file = `M 100644 inline src/${number % 20}.txt\ndata <<END\n${number}\nEND\n`;
      stream += formatCommit(number, total, accusation ?? writeMessage(number), file);
    }
    importStream(directory, stream);
    shas = readShas(directory);
  }
  return planted;
}

const FILES = 2000;
const FIRST_LINES = 400;
const FILES_PER_IMPORT = 100;

let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const pick = (count) => Math.floor(random() * count);
const isFix = (number) => number > 1 && [1, 4].includes(number % 10);

/** For each file, the commits that edit it. A few files get most of the edits. */
function planEdits(total) {
  const editors = Array.from({ length: FILES }, () => []);
  for (let number = 2; number <= total; number++) {
    if (isMerge(number)) continue;
    const count = 1 + pick(isFix(number) ? 2 : 4);
    const files = new Set(Array.from({ length: count }, () => Math.floor(random() ** 2 * FILES)));
    for (const file of files) editors[file].push(number);
  }
  return editors;
}

/** Each version of one file. A fix rewrites one line, whose change is then a planted positive. */
function writeVersions(file, editors, planted) {
  let serial = 0;
  const makeLines = (count, change) =>
    Array.from({ length: count }, () => ({
      change,
      text: `  total += price(${file}, ${serial++}) * ${pick(1e6)};\n`,
    }));
  const lines = makeLines(FIRST_LINES, 1);
  const joinText = () => lines.map(({ text }) => text).join('');
  const versions = [{ number: 1, text: joinText() }];
  for (const number of editors) {
    const change = isOnBranch(number) ? number + 1 : number;
    if (isFix(number)) {
      const [rewritten] = lines.splice(pick(lines.length), 1, ...makeLines(2, change));
      if (rewritten.change > 1) planted.add(rewritten.change);
    } else {
      for (let hunks = 1 + pick(3); hunks > 0; hunks--) {
        lines.splice(pick(lines.length), pick(10), ...makeLines(1 + pick(10), change));
      }
    }
    versions.push({ number, text: joinText() });
  }
  return versions;
}

/** A fifth of the commits are fixes that name no change, so only blame finds their causes. */
export function generateEditedHistory(directory, total) {
  const planted = new Set();
  const filesByCommit = new Array(total + 1).fill('');
  let mark = total;
  let stream = '';
  for (const [file, editors] of planEdits(total).entries()) {
    // Newest first, so that older versions are stored as deltas, as they are in a clone.
    for (const { number, text } of writeVersions(file, editors, planted).reverse()) {
      stream += `blob\nmark :${++mark}\ndata ${text.length}\n${text}\n`;
      filesByCommit[number] += `M 100644 :${mark} src/part-${file % 40}/file-${file}.c\n`;
    }
    if ((file + 1) % FILES_PER_IMPORT === 0 || stream.length > 2 ** 27) {
      importStream(directory, stream);
      stream = '';
    }
  }
  for (let number = 1; number <= total; number++) {
    const message = writeMessage(number, isFix(number) ? 'Fix' : 'Change');
    const files = filesByCommit[isMerge(number) ? number - 1 : number];
    stream += formatCommit(number, total, message, files);
  }
  importStream(directory, stream);
  return planted;
}
