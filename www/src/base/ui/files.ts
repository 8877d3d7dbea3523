/** Leaves room for an extension within the 255 bytes that file systems allow, at 4 bytes each. */
const LONGEST_STEM = 60;

/** A file's name without its extension, unless that is all of it. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.\w+$/, '');
}

/** A file name that every system accepts and that shows as what it is. */
export function safeFileName(stem: string, extension: string): string {
  const plain = stem
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/[<>:"/\\|?*]/g, '_');
  const short = [...plain.replace(/^[ .-]+/, '')]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/[ .]+$/, '');
  const reserved = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i.test(short);
  return `${reserved ? '_' : ''}${short || 'sakusen'}.${extension}`;
}

const MEDIA_TYPES: Record<string, string> = {
  json: 'application/json',
  gif: 'image/gif',
  png: 'image/png',
  csv: 'text/csv',
  zip: 'application/zip',
  sakusen: 'application/octet-stream',
};

/** Saves `content` to the user's downloads. `stem` may be any text. */
export function download(content: string | Uint8Array | Blob, stem: string, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: MEDIA_TYPES[extension] }));
  link.download = safeFileName(stem, extension);
  link.click();
  // Safari reads the address only after the user has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks the user for files. Empty if they cancel. */
export function chooseFiles({ multiple = false } = {}): Promise<File[]> {
  const input = document.createElement('input');
  input.type = 'file';
  input.multiple = multiple;
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
