import { Download, FolderOpen, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type PlayerRecord, type Problem, problemsOf } from '../../base/core';
import { folded, t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { Button, chooseFiles, download, Notice, ProblemList, ProblemsDialog, TextInput } from '../../base/ui';
import { Confirm } from '../../base/ui/Confirm';
import { NumberField } from '../../base/ui/NumberField';
import { NumberInput } from '../../base/ui/NumberInput';
import { isComposing } from '../../base/ui/TextInput';
import { attempt } from './attempt';
import type { Database } from './database';
import { bytesOf } from './log';
import { Panel } from './Panel';
import type { Tournaments } from './state';
import { NAME, RATING } from './words';

const MOST_ROWS = 200;
const START = 2000;
const RANGE = { min: -1_000_000, max: 1_000_000 };

/** The player database. */
export function PlayersPage({ tournaments: { database } }: { tournaments: Tournaments }) {
  const [refused, setRefused] = useState<{ name: string; problems: Problem[] } | null>(null);
  const [warnings, setWarnings] = useState<Problem[]>([]);
  const [name, setName] = useState('');
  const [rating, setRating] = useState(START);
  const { players } = database.content.value;
  const isLong = players.length > MOST_ROWS;
  const shown = players
    .filter((player) => !isLong || folded(player.name).includes(folded(name.trim())))
    .toSorted((a, b) => b.rating - a.rating)
    .slice(0, MOST_ROWS);

  async function add() {
    const done = { ja: `「${name}」を加えました。`, en: `Added “${name}”.` };
    if (await attempt(database.change({ add: { name, rating } }), done))
      setName((now) => (now === name ? '' : now));
  }

  /** The focus stays for the next name, unless the rating needs it. */
  function addOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== 'Enter' || isComposing(event)) return;
    const refused = event.currentTarget
      .closest('[data-fields]')
      ?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (refused) refused.focus();
    else void add();
  }

  async function browse() {
    const [file] = await chooseFiles();
    if (!file) return;
    try {
      setWarnings([]);
      const undo = await database.import(await bytesOf(file));
      setWarnings(database.content.peek().warnings);
      await attempt(Promise.resolve(undo), {
        ja: `名簿を ${file.name} に置き換えました。`,
        en: `${file.name} has replaced the players.`,
      });
    } catch (thrown) {
      setRefused({ name: file.name, problems: problemsOf(thrown) });
    }
  }

  const actions = (
    <div class="row">
      <Button icon={FolderOpen} compact onClick={browse}>
        {t({ ja: 'ファイルで置き換える', en: 'Replace from a file' })}
      </Button>
      <Button
        icon={Download}
        compact
        disabled={players.length === 0}
        onClick={async () => exportPlayers(await database.load())}
      >
        {t({ ja: '書き出す', en: 'Export' })}
      </Button>
    </div>
  );
  const note = {
    ja: '名簿はゲームごとに、このブラウザの中だけに保存されます。大会や対戦記録の「名簿に記録する」で、レーティングを次へ引き継げます。',
    en: 'Each game has its own players, kept in this browser only. “Store the ratings” after a tournament or a log carries them over to the next.',
  };
  return (
    <div class="tournament-narrow">
      <Panel
        title={{ ja: `名簿（${grouped(players.length)} 人）`, en: `Players (${grouped(players.length)})` }}
        actions={actions}
        note={note}
      >
        {warnings.length > 0 && (
          <Notice tone="warning" onDismiss={() => setWarnings([])}>
            <ProblemList problems={warnings} />
          </Notice>
        )}
        <div class="tournament-fields" data-fields>
          <label class="tournament-field tournament-wide">
            <span>{t({ ja: '加える人の名前', en: 'New player’s name' })}</span>
            <input
              type="text"
              autocomplete="off"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
              onKeyDown={addOnEnter}
            />
          </label>
          <NumberField
            class="tournament-field"
            label={RATING}
            value={rating}
            {...RANGE}
            onCommit={setRating}
          />
          <Button variant="primary" icon={Plus} compact usesFields once onClick={add}>
            {t({ ja: '加える', en: 'Add' })}
          </Button>
        </div>
        {isLong && (
          <p class="muted">
            {t({
              ja: `${MOST_ROWS} 人まで表示します。上に名前を入れると絞り込めます。`,
              en: `${MOST_ROWS} are shown at most. Type a name above to find others.`,
            })}
          </p>
        )}
        {shown.length > 0 && <Table players={shown} database={database} />}
      </Panel>
      {refused && (
        <ProblemsDialog
          title={t({ ja: `${refused.name} を開けませんでした`, en: `Could not open ${refused.name}` })}
          problems={refused.problems}
          onClose={() => setRefused(null)}
        />
      )}
    </div>
  );
}

function Table({ players, database }: { players: PlayerRecord[]; database: Database }) {
  const rename = (name: string, to: string) =>
    attempt(database.change({ rename: { name, to } }), {
      ja: `「${name}」を「${to}」に変えました。`,
      en: `Renamed “${name}” to “${to}”.`,
    });
  const rate = (name: string, rating: number) =>
    attempt(database.change({ rate: { name, rating } }), {
      ja: `「${name}」のレーティングを ${rating} にしました。`,
      en: `“${name}” is now rated ${rating}.`,
    });
  const remove = (name: string) =>
    attempt(database.change({ remove: name }), { ja: `「${name}」を消しました。`, en: `Removed “${name}”.` });
  return (
    <table class="tournament-table numeric">
      <thead>
        <tr>
          <th scope="col">id</th>
          <th scope="col" class="tournament-name">
            {t(NAME)}
          </th>
          <th scope="col">{t(RATING)}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {players.map(({ id, name, rating }) => (
          <tr key={id}>
            <td class="muted">{id}</td>
            <td class="tournament-name">
              <TextInput
                value={name}
                aria-label={t({ ja: `${name} の名前`, en: `Name of ${name}` })}
                onCommit={(to) => void rename(name, to)}
              />
            </td>
            <td class="tournament-rating">
              <NumberInput
                value={Math.round(rating)}
                {...RANGE}
                aria-label={t({ ja: `${name} のレーティング`, en: `Rating of ${name}` })}
                onCommit={(to) => void rate(name, to)}
              />
            </td>
            <td>
              <Button variant="quiet" icon={Trash2} iconOnly once onClick={() => void remove(name)}>
                {t({ ja: `${name} を消す`, en: `Remove ${name}` })}
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Says what storage could not keep, and offers it as a file. */
export function StorageNotices({ database }: { database: Database }) {
  const offer = (text: string) => (
    <Button icon={Download} onClick={() => exportPlayers(text)}>
      {t({ ja: 'ファイルに書き出す', en: 'Save as a file' })}
    </Button>
  );
  const damaged = database.damaged.value;
  const [isDiscarding, setDiscarding] = useState(false);
  return (
    <>
      {database.unsaved.value && (
        <Notice
          tone="warning"
          actions={
            <>
              {offer(database.content.value.csv)}
              <Button onClick={() => void database.load()}>
                {t({ ja: 'もう一度試す', en: 'Try again' })}
              </Button>
            </>
          }
        >
          {t({
            ja: 'このブラウザに名簿を保存できません。ページを閉じる前に書き出してください。',
            en: 'This browser cannot store the players. Save them as a file before you close the page.',
          })}
        </Notice>
      )}
      {damaged.length > 0 && (
        <Notice
          tone="warning"
          actions={
            <>
              {offer(damaged.join('\r\n'))}
              <Button variant="danger" onClick={() => setDiscarding(true)}>
                {t({ ja: '捨てる', en: 'Discard' })}
              </Button>
            </>
          }
        >
          {t({
            ja: '保存されていた名簿を使えなかったので、消さずに取ってあります。',
            en: 'Stored players could not be used, and have been set aside.',
          })}
        </Notice>
      )}
      {isDiscarding && (
        <Confirm
          title={t({ ja: '取ってある名簿を捨てますか', en: 'Discard the players that were set aside?' })}
          action={t({ ja: '捨てる', en: 'Discard' })}
          onConfirm={() => void database.discardDamaged()}
          onClose={() => setDiscarding(false)}
        >
          {t({ ja: '元には戻せません。', en: 'This cannot be undone.' })}
        </Confirm>
      )}
    </>
  );
}

function exportPlayers(csv: string): void {
  download(csv, 'players', 'csv');
}
