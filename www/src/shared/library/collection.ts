import type { StrategyFile } from '../../base/core';
import { lang, type Text, t } from '../../base/i18n';
import { catalogue } from '../game';
import { blankStrategy, library } from '.';
import { sizeOf } from './labels';
import type { Library } from './library';
import { type Line, outline } from './outline';
import type { OwnFile } from './records';

/** A library, with all that its dialogs need to know about what it holds. */
export type Collection<File extends OwnFile> = {
  library: Library<File>;
  blank: () => File;
  /** A few words that help to tell a file from others. */
  about: (file: File) => string;
  /** A file as lines, for comparing two versions. */
  outline: (file: File) => Line[];
  words: Record<'title' | 'newOne' | 'empty' | 'noSuchName' | 'keptHere' | 'sameAsNow', Text>;
};

export const STRATEGIES: Collection<StrategyFile> = {
  library,
  blank: blankStrategy,
  about: (file) => t(sizeOf(file)),
  outline: (file) => outline(file, catalogue.value, lang.value),
  words: {
    title: { ja: '自分の作戦', en: 'My strategies' },
    newOne: { ja: '新しい作戦', en: 'New strategy' },
    empty: {
      ja: 'まだ何もありません。見本のブロックをひとつ変えると、自分の作戦としてここに保存されます。',
      en: 'Nothing here yet. Change one block of a preset, and it is saved here as your own.',
    },
    noSuchName: { ja: 'その名前の作戦はありません。', en: 'No strategy has that name.' },
    keptHere: {
      ja: '作戦はこのブラウザの中だけに保存されます。ときどきバックアップを保存しておきましょう。',
      en: 'Strategies are kept in this browser only. Save a backup now and then.',
    },
    sameAsNow: { ja: '使われるブロックは、いまと同じです。', en: 'The blocks in use are the same as now.' },
  },
};
