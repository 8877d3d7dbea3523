import { FilePlus, Plus, X } from 'lucide-preact';
import { type Text, t } from '../../base/i18n';
import { Button, chooseFiles, TextInput } from '../../base/ui';
import { Checklist } from '../../base/ui/Checklist';
import { NumberInput } from '../../base/ui/NumberInput';
import { StrategyPicker } from '../../shared/library/StrategyPicker';
import { UnreadFiles } from '../../shared/opponents/Refusals';
import { offerUndo } from './attempt';
import { into, SelectField } from './Fields';
import { FileMenu } from './FileMenu';
import { whole } from './figures';
import type { Enrolled, Offer } from './offers';
import type { Tournaments } from './state';

const MAX_STRENGTH = 1_000_000;
const KINDS = {
  strategies: { name: { ja: '作戦', en: 'Strategies' } },
  strengths: { name: { ja: '強さだけのプレイヤー', en: 'Plain players with a strength' } },
};
const SECTIONS: [Offer['section'], Text][] = [
  ['own', { ja: '自分の作戦', en: 'My strategies' }],
  ['file', { ja: 'ファイル', en: 'Files' }],
  ['preset', { ja: '見本', en: 'Presets' }],
  ['tree', { ja: '探索で見つけた決定木', en: 'Trees found by search' }],
];

/** Who takes part. */
export function Entrants({ tournaments }: { tournaments: Tournaments }) {
  const { setup } = tournaments;
  const size = setup.size.value;
  const View =
    setup.kind.value === 'strengths' ? PlainPlayers : setup.format.value === 'sprt' ? Duel : Strategies;
  return (
    <>
      <SelectField
        label={{ ja: `参加者（${size}）`, en: `Entrants (${size})` }}
        options={KINDS}
        value={setup.kind.value}
        onChange={into(setup.kind)}
      />
      <View tournaments={tournaments} />
    </>
  );
}

function Strategies({ tournaments }: { tournaments: Tournaments }) {
  const { setup } = tournaments;
  const rowOf = ({ key, player, section }: Enrolled) => ({
    key,
    name: player.name,
    checked: setup.ticked.value.includes(key),
    aside: (
      <>
        {player.id && setup.fromDatabase.value && (
          <span class="muted numeric" title={t({ ja: '名簿のレーティング', en: 'Stored rating' })}>
            {whole(player.rating)}
          </span>
        )}
        {section === 'file' && <FileMenu tournaments={tournaments} fileKey={key} player={player} />}
      </>
    ),
  });
  const sections = SECTIONS.map(([section, title]) => ({
    title: t(title),
    rows: setup.offers.value.filter((it) => it.section === section).map(rowOf),
  }));
  return (
    <>
      <div class="tournament-offers">
        <Checklist sections={sections} onChange={(key, on) => setup.tick([key], on)} />
      </div>
      <div class="tournament-shortcuts">
        <Button variant="quiet" onClick={() => setup.choosePresets('top8')}>
          {t({ ja: '上位 8', en: 'Top 8' })}
        </Button>
        <Button variant="quiet" onClick={() => setup.choosePresets('all')}>
          {t({ ja: '見本すべて', en: 'All presets' })}
        </Button>
        <Button variant="quiet" onClick={() => setup.choosePresets('none')}>
          {t({ ja: '見本なし', en: 'No presets' })}
        </Button>
        <Button
          variant="quiet"
          icon={FilePlus}
          iconOnly
          onClick={async () => setup.addFiles(await chooseFiles({ multiple: true }))}
        >
          {t({ ja: '作戦のファイルを加える', en: 'Add strategy files' })}
        </Button>
      </div>
      <UnreadFiles of={setup.unread} />
    </>
  );
}

function Duel({ tournaments: { setup } }: { tournaments: Tournaments }) {
  const [first, second] = setup.duel.value;
  const labels = t<[string, string]>({
    ja: ['試す作戦', '比べる相手'],
    en: ['Strategy to test', 'Strategy to beat'],
  });
  return (
    <>
      <div class="tournament-field">
        <span aria-hidden>{labels[0]}</span>
        <StrategyPicker label={labels[0]} value={first} onChange={(it) => into(setup.duel)([it, second])} />
      </div>
      <div class="tournament-field">
        <span aria-hidden>{labels[1]}</span>
        <StrategyPicker label={labels[1]} value={second} onChange={(it) => into(setup.duel)([first, it])} />
      </div>
    </>
  );
}

function PlainPlayers({ tournaments: { setup } }: { tournaments: Tournaments }) {
  const players = setup.plain.value;
  function remove(index: number) {
    // Safari leaves the focus in a field, whose text would reach another row once the rows have moved.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const player = setup.plain.value[index];
    if (!player) return;
    setup.plain.value = setup.plain.value.toSpliced(index, 1);
    offerUndo({ ja: `「${player.name}」を外しました。`, en: `Removed “${player.name}”.` }, () =>
      into(setup.plain)(setup.plain.value.toSpliced(index, 0, player)),
    );
  }
  return (
    <>
      <p class="muted">
        {t({
          ja: 'それぞれが 0 から「強さ」までの数を引き、100 を超える差がつけば勝ちです。',
          en: 'Each draws a number from 0 to their strength, and a margin over 100 wins.',
        })}
      </p>
      <ul class="tournament-plain">
        {players.slice(0, setup.size.value).map(({ name, strength }, index) => (
          <li key={`${index} of ${players.length}`}>
            <TextInput
              value={name}
              aria-label={t({ ja: `${index + 1} 人目の名前`, en: `Name ${index + 1}` })}
              onCommit={(name) => into(setup.plain)(setup.plain.value.with(index, { name, strength }))}
            />
            <NumberInput
              value={strength}
              min={0}
              max={MAX_STRENGTH}
              integer
              aria-label={t({ ja: `${name} の強さ`, en: `Strength of ${name}` })}
              onCommit={(strength) => setup.setStrength(index, strength)}
            />
            <Button variant="quiet" icon={X} iconOnly once onClick={() => remove(index)}>
              {t({ ja: `${name} を外す`, en: `Remove ${name}` })}
            </Button>
          </li>
        ))}
      </ul>
      {(setup.format.value !== 'sprt' || players.length < 2) && (
        <Button icon={Plus} once onClick={() => setup.addPlainPlayer(t({ ja: 'プレイヤー', en: 'Player' }))}>
          {t({ ja: 'プレイヤーを加える', en: 'Add a player' })}
        </Button>
      )}
    </>
  );
}
