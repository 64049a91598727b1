import type { BullJob } from './types.js';

/**
 * A version 8 UUID (RFC 9562) of what identifies the job. Every worker arrives at it unaided, so it
 * is there even if the first one died before it could store anything.
 */
export async function jobKey({ queueQualifiedName, id, timestamp }: BullJob): Promise<string> {
  const identity = new TextEncoder().encode(JSON.stringify([queueQualifiedName, id, timestamp]));
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', identity), 0, 16);
  digest[6] = ((digest[6] as number) & 0x0f) | 0x80;
  digest[8] = ((digest[8] as number) & 0x3f) | 0x80;
  const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return digits.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
