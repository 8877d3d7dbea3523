import { strToU8, zipSync } from 'fflate';
import { type Document, small } from '../core';
import { nameOf } from '../i18n';
import { download, safeFileName } from '../ui/files';
import { freeName } from './labels';
import type { OwnFile } from './records';
import type { Damaged } from './store';

/** Unlike an ordinary export, this also writes a draft with errors, as its only copy may be here. */
function textOf(file: OwnFile): string {
  try {
    return small.writeFile({
      kind: file.format === 'sakusen-robot' ? 'robot' : 'strategy',
      file,
    } as Document);
  } catch {
    return JSON.stringify(file, null, 2);
  }
}

/** Downloads files: one as it is, several in a ZIP. */
export function rescue(files: OwnFile[]): void {
  const [only] = files;
  if (only && files.length === 1) {
    download(textOf(only), nameOf(only), 'json');
    return;
  }
  const stems: string[] = [];
  const contents = files.map((file) => {
    const stem = freeName(safeFileName(nameOf(file), '').slice(0, -1), stems);
    stems.push(stem);
    return [`${stem}.json`, strToU8(textOf(file))];
  });
  download(zipSync(Object.fromEntries(contents)), 'sakusen', 'zip');
}

export function downloadDamaged(records: Damaged[]): void {
  download(plainText(records), 'sakusen-damaged', 'json');
}

/** Storage can hold what JSON cannot: huge integers, bytes, and objects that contain themselves. */
export function plainText(stored: unknown): string {
  const plain = (value: unknown, around: unknown[]): unknown => {
    if (typeof value === 'bigint') return String(value);
    if (typeof value !== 'object' || value === null || value instanceof Date) return value;
    if (around.includes(value)) return '(itself)';
    const inner = (part: unknown) => plain(part, [...around, value]);
    const whole = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
    return Symbol.iterator in whole
      ? Array.from(whole as Iterable<unknown>, inner)
      : Object.fromEntries(Object.entries(whole).map(([key, part]) => [key, inner(part)]));
  };
  return JSON.stringify(plain(stored, []), null, 2);
}
