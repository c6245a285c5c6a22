// Turns a declaration from the settings file into a reader.
import type { Document } from '../../markup/nodes.js';
import type { Reviewer, ReviewRequest } from '../reviewer.js';
import { parseSeverity } from '../severity.js';
import type { FindingLabel } from '../toolkit/labels.js';
import { readPlainThread } from '../toolkit/notes.js';
import type { Declaration } from './declaration.js';
import { compilePatterns } from './patterns.js';
import { listPosts } from './posts.js';
import { readPost } from './read.js';

// "[High] It leaks" or "P1: It leaks".
const SEVERITY_PREFIX = /^\[?(\w+)[:\]]/;

export function createDeclaredReviewer(name: string, declaration: Declaration): Reviewer {
  const { writes, request } = declaration;
  const { 'account-id': accountId, 'app-id': appId, name: checkName = '' } = declaration;
  const patterns = compilePatterns(declaration);

  const reviewer: Reviewer = {
    name,
    title: name,
    account: accountId === undefined ? null : { id: accountId, login: null },
    read: (posts) => listPosts(posts).map((post) => readPost(post, writes, patterns)),
    readThread,
  };
  if (writes === 'check-run' && appId !== undefined) {
    reviewer.check = { appId, appSlug: null, name: checkName };
  }
  if (writes === 'status') {
    reviewer.statusContext = checkName;
  }
  if (request !== undefined) {
    reviewer.request = createRequest(request);
  }
  return reviewer;
}

function createRequest(command: string): ReviewRequest {
  const escaped = command.replace(/\W/g, '\\$&');
  return { by: 'comment', command, recognise: new RegExp(`(?:^|\\s)${escaped}(?!\\w)`, 'i') };
}

function readThread(firstComment: Document): FindingLabel {
  const { title, severity } = readPlainThread(firstComment);
  return { title, severity: severity ?? parseSeverity(SEVERITY_PREFIX.exec(title)?.[1]) };
}
