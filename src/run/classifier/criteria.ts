import { z } from 'zod';
import { digest } from '../../lib/text/digest.js';
import shipped from './criteria.json' with { type: 'json' };

export const Criteria = z.object({
  version: z.literal(1),
  model: z.string(),
  source: z.string(),
  question: z.string(),
  true: z.string(),
  false: z.string(),
});
export type Criteria = z.infer<typeof Criteria>;

export const CRITERIA = Criteria.parse(shipped);

export const digestCriteria = (criteria: Criteria): string => digest([criteria]);
