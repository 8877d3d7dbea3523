import { FolderOpen } from 'lucide-preact';
import { t } from '../i18n';
import { href } from '../shell/router';
import { Button, chooseFiles, ProblemList, Spinner } from '../ui';
import { Check, into, MethodFields } from './Fields';
import { grouped } from './figures';
import type { Hall } from './hall';
import { Panel } from './Panel';
import { ResultActions, Results } from './Results';
import { FROM_DATABASE } from './words';

const EXAMPLE = {
  ja: 'プレイヤー1, プレイヤー2, 勝者\n桜, 梅, 1\n梅, 桃, 0\n桃, 桜, 2\n',
  en: 'player_1_name, player_2_name, win_player\nAki, Ben, 1\nBen, Cho, 0\nCho, Aki, 2\n',
};

/** Rates games that were played elsewhere. */
export function LogPage({ hall }: { hall: Hall }) {
  const { log } = hall;
  const games = log.games.value;
  const name = log.fileName.value || t({ ja: '入力した記録', en: 'The typed log' });
  async function browse() {
    const [file] = await chooseFiles();
    if (file) await log.open(file);
  }
  function fromDatabase(on: boolean) {
    log.fromDatabase.value = on;
    void log.rate();
  }
  return (
    <div class="tournament-split">
      <section class="card tournament-form" aria-label={t({ ja: '対戦記録の入力', en: 'The game log' })}>
        <Button icon={FolderOpen} onClick={browse}>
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
        <MethodFields method={log.method} onChange={() => void log.rate()} />
        <Check label={t(FROM_DATABASE)} checked={log.fromDatabase.value} onChange={fromDatabase} />
        <Button
          variant="primary"
          disabled={log.typed.value.trim() === ''}
          onClick={() => void log.readTyped()}
        >
          {t({ ja: '入力した記録で計算する', en: 'Rate the typed log' })}
        </Button>
      </section>
      <div class="tournament-results">
        {log.busy.value && (
          <div class="row">
            <Spinner label={t({ ja: '計算中', en: 'Rating' })} />
            <Button onClick={() => log.cancel()}>{t({ ja: '中止', en: 'Cancel' })}</Button>
          </div>
        )}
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
            <ResultActions games={games} database={hall.database} />
          </div>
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
        {games ? <Results games={games} /> : <Intro hall={hall} />}
      </div>
    </div>
  );
}

function Intro({ hall: { log } }: { hall: Hall }) {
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
        <Button onClick={tryExample}>{t({ ja: 'この例で試す', en: 'Try this example' })}</Button>
      )}
      <a href={href('help', ['tournament', 'log'])}>
        {t({ ja: '対戦記録の書き方', en: 'How to write a log' })}
      </a>
    </section>
  );
}
