import type { Choices } from '../../tools/review/options.js';

export interface Flags extends Partial<Omit<Choices, 'key' | 'signal'>> {
  dir?: string;
  repo?: string;
  base?: string;
  json?: boolean;
  post?: boolean;
  auto?: boolean;
  full?: boolean;
  reason?: string;
  draft?: boolean;
  limit?: number;
  account?: string[];
}
