export const FORMAT = 'sakusen-backup';

const OPENING = `{"format":"${FORMAT}"`;

/** Whether `bytes` begin as a backup does. */
export function isBackup(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, OPENING.length)) === OPENING;
}
