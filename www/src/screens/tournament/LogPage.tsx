import { FolderOpen } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n';
import { grouped } from '../../base/i18n/figures';
import { href } from '../../base/router';
import { Button, chooseFiles, Dialog, Notice, ProblemList, Spinner } from '../../base/ui';
import { Check } from '../../base/ui/Checklist';
import { announce, offerUndo } from './attempt';
import { into, MethodFields } from './Fields';
import type { Log } from './log';
import { Panel } from './Panel';
import { ResultActions, Results } from './Results';
import type { Tournaments } from './state';
import type { TypedLog } from './typed';
import { FROM_DATABASE } from './words';

const EXAMPLE = {
  ja: 'プレイヤー1, プレイヤー2, 勝者\n桜, 梅, 1\n梅, 桃, 0\n桃, 桜, 2\n',
  en: 'player_1_name, player_2_name, win_player\nAki, Ben, 1\nBen, Cho, 0\nCho, Aki, 2\n',
};

/** Rates games that were played elsewhere. */
export function LogPage({ tournaments }: { tournaments: Tournaments }) {
  const { log } = tournaments;
  const games = log.games.value;
  const [isAsking, setAsking] = useState(false);
  const name = log.file.value?.name ?? t({ ja: '入力した記録', en: 'The typed log' });
  async function browse() {
    const [file] = await chooseFiles();
    if (file) await log.open(file);
  }
  const rating = (option: typeof log.again) => (on: boolean) => {
    option.value = on;
    void log.rateAgain();
  };
  async function store() {
    if (!(await log.current())) return;
    if (await log.mayCorrect()) setAsking(true);
    else await announce(log.store());
  }
  return (
    <div class="tournament-split">
      <section class="card tournament-form" aria-label={t({ ja: '対戦記録の入力', en: 'The game log' })}>
        <Button icon={FolderOpen} usesFields onClick={browse}>
          {t({ ja: 'CSV ファイルを開く', en: 'Open a CSV file' })}
        </Button>
        <label class="tournament-field">
          <span>
            {t({ ja: 'または、入力するか表から貼り付ける', en: 'Or type it, or paste from a spreadsheet' })}
          </span>
          <textarea
            rows={7}
            wrap="off"
            spellcheck={false}
            placeholder={t(EXAMPLE)}
            value={log.typed.value}
            onInput={(event) => into(log.typed)(event.currentTarget.value)}
          />
        </label>
        <TypedNotices typed={log.typed} />
        <MethodFields method={log.method} onChange={() => void log.rateAgain()} />
        <Check
          label={t(FROM_DATABASE)}
          checked={log.fromDatabase.value}
          onChange={rating(log.fromDatabase)}
        />
        <Button
          variant="primary"
          usesFields
          disabled={log.typed.value.trim() === ''}
          onClick={() => void log.readTyped()}
        >
          {t({ ja: '入力した記録で計算する', en: 'Rate the typed log' })}
        </Button>
      </section>
      <div class="tournament-results">
        {games && (
          <div class="row tournament-head">
            <p role="status">
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              <span class="muted numeric">
                {t({
                  ja: `${grouped(games.ratings.games)} 試合`,
                  en: `${grouped(games.ratings.games)} games`,
                })}
              </span>
            </p>
            <ResultActions current={() => log.current()} store={log.fromDatabase.value ? store : undefined} />
          </div>
        )}
        {/* Below the buttons, which must not move between a field's blur and their click. */}
        {log.busy.value && (
          <div class="row">
            <Spinner label={t({ ja: '計算中', en: 'Rating' })} />
            <Button onClick={() => log.cancel()}>{t({ ja: '中止', en: 'Cancel' })}</Button>
          </div>
        )}
        {games && log.isOutdated && !log.busy.value && (
          <Notice
            actions={
              <Button usesFields onClick={() => void log.rateAgain()}>
                {t({ ja: '計算し直す', en: 'Rate again' })}
              </Button>
            }
          >
            {t({
              ja: '下の結果は、入力を変える前のものです。',
              en: 'The results below are from before your last change.',
            })}
          </Notice>
        )}
        {games && (games.ratings.repeated > 0 || log.again.value) && (
          <Check
            label={t({
              ja: '記録済みの試合と同じ行も、別の試合として数える',
              en: 'Count rows that look like stored games as new games',
            })}
            checked={log.again.value}
            onChange={rating(log.again)}
          />
        )}
        {log.problems.value.length > 0 && (
          <Panel
            title={
              games
                ? { ja: '確かめてほしいところ', en: 'Worth checking' }
                : { ja: `${name} を読めませんでした`, en: `${name} could not be read` }
            }
          >
            <div role="alert">
              <ProblemList problems={log.problems.value} />
            </div>
          </Panel>
        )}
        {games ? <Results games={games} /> : <Intro tournaments={tournaments} />}
      </div>
      {isAsking && <Correcting log={log} onClose={() => setAsking(false)} />}
    </div>
  );
}

/** Asks whether a changed log takes the place of the one that was just stored. */
function Correcting({ log, onClose }: { log: Log; onClose: () => void }) {
  const store = (corrects: boolean) => () => {
    onClose();
    void announce(log.store(corrects));
  };
  const actions = (
    <>
      <Button once onClick={store(false)}>
        {t({ ja: '別の試合として加える', en: 'Add as other games' })}
      </Button>
      <Button once onClick={store(true)}>
        {t({ ja: '訂正する', en: 'Correct it' })}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t({ ja: '前回の記録の訂正ですか', en: 'Is this a correction?' })}
      onClose={onClose}
      actions={actions}
    >
      {t({
        ja: '前回名簿に記録したものとは、行の内容が違います。「訂正する」は、前回の記録を取り消してから、いまの内容を記録します。別の日の試合なら「別の試合として加える」を選んでください。',
        en: 'These rows differ from the log that you stored last. “Correct it” takes that log back and stores this one in its place. If these are another day’s games, add them.',
      })}
    </Dialog>
  );
}

function TypedNotices({ typed }: { typed: TypedLog }) {
  function discard(key: string, text: string) {
    typed.discard(key);
    offerUndo({ ja: '記録を捨てました。', en: 'The log is discarded.' }, () => typed.setAside(text));
  }
  return (
    <>
      {typed.unsaved && (
        <Notice tone="warning">
          {t({
            ja: '入力した記録をブラウザに保存できません。ページを閉じる前に、コピーするかバックアップしてください。',
            en: 'The browser cannot keep the typed log. Copy it or make a backup before you close the page.',
          })}
        </Notice>
      )}
      {typed.aside.value.map(({ key, text }) => (
        <Notice
          key={key}
          actions={
            <>
              <Button once onClick={() => typed.swap(key)}>
                {t({ ja: '入れ替える', en: 'Swap them' })}
              </Button>
              <Button variant="danger" once onClick={() => discard(key, text)}>
                {t({ ja: '捨てる', en: 'Discard' })}
              </Button>
            </>
          }
        >
          {t({
            ja: `別に入力した記録（${grouped(linesIn(text))} 行）も取ってあります。`,
            en: `Another typed log is kept too (lines: ${grouped(linesIn(text))}).`,
          })}
        </Notice>
      ))}
    </>
  );
}

const linesIn = (text: string) => text.trim().split('\n').length;

function Intro({ tournaments: { log } }: { tournaments: Tournaments }) {
  function tryExample() {
    log.typed.value = t(EXAMPLE);
    void log.readTyped();
  }
  return (
    <section class="card tournament-intro">
      <h2>{t({ ja: '練習試合の記録からレーティングを出す', en: 'Ratings from your practice matches' })}</h2>
      <p>
        {t({
          ja: '見出しの下に、1 試合を 1 行で書きます。勝者は 1 か 2、引き分けは 0 です。Excel で保存した CSV もそのまま開けます。',
          en: 'Under the header, write one game a row. The winner is 1 or 2, or 0 for a draw. A CSV file from Excel opens as it is.',
        })}
      </p>
      <pre>{t(EXAMPLE)}</pre>
      {log.typed.value.trim() === '' && (
        <Button usesFields onClick={tryExample}>
          {t({ ja: 'この例で試す', en: 'Try this example' })}
        </Button>
      )}
      <a href={href('help', ['tournament', 'log'])}>
        {t({ ja: '対戦記録の書き方', en: 'How to write a log' })}
      </a>
    </section>
  );
}
