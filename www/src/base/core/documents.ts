import type { Document } from '.';
import { refusal } from './problems';

type FileOf<Kind> = Extract<Document, { kind: Kind }>['file'];

const KINDS = {
  strategy: { ja: '作戦', en: 'a strategy' },
  robot: { ja: '機体', en: 'a robot' },
  rules: { ja: 'ルール', en: 'rules' },
};

/** The file in `document`, if it is of this kind. Throws its problems. */
export function fileOf<Kind extends Document['kind']>(kind: Kind, document: Document): FileOf<Kind> {
  if (document.kind === kind) return document.file as FileOf<Kind>;
  const [found, wanted] = [KINDS[document.kind], KINDS[kind]];
  throw refusal({
    ja: `これは${found.ja}のファイルです。ここには${wanted.ja}のファイルが必要です。`,
    en: `This file holds ${found.en}, and one with ${wanted.en} is needed here.`,
  });
}
