import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, unless a byte-order mark says UTF-16, as it does after Windows PowerShell's `>`. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
