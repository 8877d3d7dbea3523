import { strToU8, zipSync } from 'fflate';
import { type Document, small } from '../../base/core';
import { nameOf } from '../../base/i18n';
import { download, safeFileName, stemOf } from '../../base/ui/files';
import { freeName } from './labels';
import type { OwnFile } from './records';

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
    const stem = freeName(stemOf(safeFileName(nameOf(file), 'json')), stems);
    stems.push(stem);
    return [`${stem}.json`, strToU8(textOf(file))];
  });
  download(zipSync(Object.fromEntries(contents)), 'sakusen', 'zip');
}
