import type { ComponentChildren } from 'preact';
import { lang, nameOf } from '../../base/i18n';
import type { Collection } from './collection';
import { whenOf } from './labels';
import type { Entry, OwnFile } from './records';

type Props<File extends OwnFile> = {
  of: Collection<File>;
  entry: Entry<File>;
  tag?: ComponentChildren;
  /** In place of the plain date. */
  when?: string;
};

/** A file's name over its date and a few words about it. */
export function Summary<File extends OwnFile>({ of, entry, tag, when }: Props<File>) {
  return (
    <span class="library-summary">
      <span class="library-name">
        <bdi>{nameOf(entry.file)}</bdi>
        {tag && <span class="library-tag">{tag}</span>}
      </span>
      <span class="muted">
        {when ?? whenOf(entry.updated, Date.now(), lang.value)} · {of.about(entry.file)}
      </span>
    </span>
  );
}
