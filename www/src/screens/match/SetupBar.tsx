import { ArrowLeftRight, Dices, Film, Link, Swords } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import type { Side } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { Button } from '../../base/ui';
import { NumberInput } from '../../base/ui/NumberInput';
import { SideMark } from '../../base/ui/SideMark';
import { catalogue } from '../../shared/game';
import { StrategyPicker } from '../../shared/library/StrategyPicker';
import { LinkDialog } from '../../shared/links/LinkDialog';
import { matchLink } from '../../shared/links/link';
import { hasRobots } from '../../shared/team/conditions';
import { GifDialog } from './GifDialog';
import { TakeOverMenu } from './TakeOver';
import { seconds } from './times';
import { SIDES, type Viewer } from './viewer';

const STRATEGY = {
  red: { ja: '赤の作戦', en: 'Red strategy' },
  blue: { ja: '青の作戦', en: 'Blue strategy' },
};

/** Few enough digits to read out to a teammate. */
const RANDOM_SEEDS = 10_000;

/** Who plays whom and how, and the ways to share the match. */
export function SetupBar({ viewer }: { viewer: Viewer }) {
  const { setup } = viewer;
  const lineup = setup.lineup.value;
  const seedId = useId();
  const isOurs = !setup.visit.value && hasRobots(catalogue.value.game);
  const picker = (side: Side) => (
    <div class="match-picker">
      <SideMark side={side} />
      {isOurs && side === (lineup.us ?? 'red') && <span class="match-us">{t({ ja: 'うち', en: 'Us' })}</span>}
      <StrategyPicker
        label={t(STRATEGY[side])}
        value={lineup[side]}
        onChange={(choice) => setup.choose(side, choice)}
      />
    </div>
  );
  if (setup.visit.value?.transcript) {
    return (
      <div class="match-setup">
        <div class="match-lineup match-names">
          {SIDES.map((side) => (
            <div key={side} class="match-picker">
              <SideMark side={side} />
              <strong>{nameOf(setup.request.value[side])}</strong>
            </div>
          ))}
        </div>
        <Sharing viewer={viewer} />
      </div>
    );
  }
  return (
    <div class="match-setup">
      <div class="match-lineup">
        {picker('red')}
        <Button variant="quiet" icon={ArrowLeftRight} iconOnly once onClick={() => setup.swapSides()}>
          {t({ ja: '赤と青を入れ替える', en: 'Swap sides' })}
        </Button>
        {picker('blue')}
      </div>
      <div class="match-seed">
        <label
          for={seedId}
          title={t({
            ja: '運を決める番号です。同じシードなら、いつも同じ試合になります。',
            en: 'The number that decides the luck. The same seed always gives the same match.',
          })}
        >
          {t({ ja: 'シード', en: 'Seed' })}
        </label>
        <NumberInput
          id={seedId}
          value={lineup.seed}
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          integer
          onCommit={(seed) => setup.change({ seed })}
        />
        <Button
          variant="quiet"
          icon={Dices}
          iconOnly
          onClick={() => setup.change({ seed: Math.floor(Math.random() * RANDOM_SEEDS) })}
        >
          {t({ ja: '別のシードにする', en: 'Try another seed' })}
        </Button>
      </div>
      {isOurs && (
        <Button
          icon={Swords}
          compact
          caption={t({ ja: 'ライバル', en: 'Rival' })}
          once
          onClick={() => setup.meetRival(Math.random())}
        >
          {t({ ja: 'ライバルと当たる', en: 'Meet a rival' })}
        </Button>
      )}
      <TakeOverMenu viewer={viewer} />
      <Sharing viewer={viewer} />
    </div>
  );
}

function Sharing({ viewer: { shown: current, playback, busy } }: { viewer: Viewer }) {
  const [open, setOpen] = useState<'gif' | 'link' | null>(null);
  // A seed that was typed just before the press is still being played, and the dialog waits for it.
  const shown = busy.value ? null : current.value;
  const ms = playback.position;
  if (open && !busy.value && !shown) setOpen(null);
  const close = () => setOpen(null);
  const opener = (dialog: 'gif' | 'link') => () => {
    playback.pause();
    setOpen(dialog);
  };
  return (
    <div class="match-sharing">
      <Button icon={Film} compact caption="GIF" usesFields disabled={!current.value} onClick={opener('gif')}>
        {t({ ja: 'GIF に書き出す', en: 'Export GIF' })}
      </Button>
      <Button
        icon={Link}
        compact
        caption={t({ ja: 'リンク', en: 'Link' })}
        usesFields
        disabled={!current.value}
        onClick={opener('link')}
      >
        {t({ ja: 'リンク', en: 'Link' })}
      </Button>
      {shown && open === 'gif' && <GifDialog shown={shown} ms={ms} onClose={close} />}
      {shown && open === 'link' && (
        <LinkDialog
          title={t({ ja: '試合のリンク', en: 'Link to this match' })}
          about={t({
            ja: `両方の作戦、設定、シードがリンクに入っていて、${seconds(ms)} 秒の場面から開きます。どこにもアップロードされません。`,
            en: `The link holds both strategies, the settings and the seed, and opens at ${seconds(ms)} s. Nothing is uploaded.`,
          })}
          strategies={[shown.request.red, shown.request.blue]}
          make={() => matchLink({ request: shown.request, ms: ms, hash: shown.summary.hash })}
          onClose={close}
        />
      )}
    </div>
  );
}
