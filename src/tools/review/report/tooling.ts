import type { ToolingSummary } from '../pipeline/evidence.js';

/** Plain text, for the caller to escape. */
export const toolingLines = ({
  files,
  executes,
  reaches_outside,
  unread,
}: ToolingSummary): string[] => [
  `Tooling changed: ${files.join(', ')}`,
  ...executes.map((line) => `Would execute: ${line}`),
  ...reaches_outside.map((line) => `Reaches outside the build: ${line}`),
  ...unread.map((path) => `Not summarised, so read it yourself: ${path}`),
];
