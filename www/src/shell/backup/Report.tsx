import { Download } from 'lucide-preact';
import { lang, t } from '../../base/i18n';
import { Button, download, Notice, ProblemList } from '../../base/ui';
import { whenOf } from '../../shared/library/labels';
import type { Held, Restored } from './backup';
import type { Note } from './part';
import type { Result } from './state';

/** What saving or restoring did. */
export function Report({ result }: { result: Result }) {
  if (result.kind === 'saved') return <Saved {...result} />;
  if (result.kind === 'restored') return <Merged {...result.restored} />;
  return (
    <>
      <p role="alert" class="backup-refusal">
        {result.kind === 'unsaved'
          ? t({ ja: 'バックアップを作れませんでした。', en: 'The backup could not be made.' })
          : t({
              ja: `${result.name} は復元できません。何も変更していません。`,
              en: `${result.name} cannot be restored. Nothing has been changed.`,
            })}
      </p>
      <ProblemList problems={result.problems} />
    </>
  );
}

const number = (count: number) => count.toLocaleString(lang.value);

function Saved({ held, size }: { held: Held[]; size: number }) {
  const rows = held.filter(({ count }) => count > 0);
  const missed = held.filter(({ isWhole }) => !isWhole).map(({ title }) => t(title));
  const weight = size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
  return (
    <>
      <Notice tone={rows.length > 0 ? 'success' : 'info'}>
        {rows.length > 0
          ? t({
              ja: `バックアップ（${weight}）をダウンロードしました。別の端末や USB メモリにもコピーしておきましょう。`,
              en: `The backup (${weight}) is in your downloads. Keep a copy on another device or a USB stick.`,
            })
          : t({
              ja: 'このブラウザにはまだ何もないので、バックアップは空です。',
              en: 'This browser holds nothing yet, so the backup is empty.',
            })}
      </Notice>
      {missed.length > 0 && (
        <Notice tone="warning">
          {t({
            ja: `読めないものや、新しい Sakusen で保存されたものは入っていません：${missed.join('、')}`,
            en: `It lacks whatever cannot be read here, or was saved by a newer Sakusen: ${missed.join(', ')}`,
          })}
        </Notice>
      )}
      {rows.length > 0 && (
        <Counts
          columns={[t({ ja: '入っている数', en: 'In the backup' })]}
          rows={rows.map(({ title, count }) => [t(title), [count]])}
        />
      )}
    </>
  );
}

function Merged({ made, merged }: Restored) {
  const when = whenOf(made.getTime(), Date.now(), lang.value);
  const failed = merged.filter(({ failure }) => failure);
  const counted = merged.filter(({ tally }) => tally.added + tally.present + tally.leftOut > 0);
  const notes = merged.flatMap(({ title, tally }) => tally.notes.map((note) => ({ title, note })));
  const words =
    failed.length > 0
      ? { ja: '復元できなかったものがあります。', en: 'Some of the backup could not be restored.' }
      : merged.some(({ tally }) => tally.added > 0)
        ? { ja: '復元しました。', en: 'The backup has been restored.' }
        : { ja: '新しく加わるものはありませんでした。', en: 'There was nothing new to add.' };
  return (
    <>
      <Notice tone={failed.length > 0 ? 'error' : 'success'}>
        {t({ ja: `${words.ja}（${when} のバックアップ）`, en: `${words.en} (Saved: ${when})` })}
      </Notice>
      {counted.length > 0 && (
        <Counts
          columns={t({ ja: ['追加', 'すでにある', '見送り'], en: ['Added', 'Already here', 'Left out'] })}
          rows={counted.map(({ title, tally }) => [t(title), [tally.added, tally.present, tally.leftOut]])}
        />
      )}
      {failed.length + notes.length > 0 && (
        <ul class="backup-notes">
          {failed.map(
            ({ name, title, failure }) => failure && <NoteRow key={name} title={t(title)} text={failure} />,
          )}
          {notes.map(({ title, note }, index) => (
            <NoteRow key={index} title={t(title)} {...note} />
          ))}
        </ul>
      )}
    </>
  );
}

function NoteRow({ title, text, file }: Note & { title: string }) {
  return (
    <li>
      <p>
        <strong>{title}</strong>
        {t(text)}
      </p>
      {file && (
        <Button icon={Download} onClick={() => download(file.content, file.stem, file.extension)}>
          {t({ ja: 'バックアップのものをダウンロード', en: 'Download the backup’s' })}
        </Button>
      )}
    </li>
  );
}

function Counts({ columns, rows }: { columns: string[]; rows: [string, number[]][] }) {
  return (
    <table class="backup-counts">
      <thead>
        <tr>
          {[t({ ja: '種類', en: 'Kind' }), ...columns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([title, counts]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {counts.map((count, index) => (
              <td key={index} class={count > 0 ? 'numeric' : 'numeric muted'}>
                {number(count)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
