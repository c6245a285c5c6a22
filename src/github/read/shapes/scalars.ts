import { z } from 'zod';
import { Sha } from '../../../core/snapshot/schema.js';

export const TextOrEmpty = z
  .string()
  .nullable()
  .transform((text) => text ?? '');

export const Oid = z
  .object({ oid: Sha })
  .nullable()
  .transform((commit) => commit?.oid ?? null);
