import { digest } from '../../../lib/text/digest.js';
export const FINDING_ID = /^f-[0-9a-f]{8}$/;

/** People write ids in their dismissals, so what goes into one must never change. */
export const deriveFindingId = (...identity: unknown[]): string => `f-${digest(identity, 8)}`;
