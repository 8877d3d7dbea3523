import './learn.css';
import { GraduationCap } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { core } from '../../base/core';
import { t } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { href } from '../../base/router';
import { Button } from '../../base/ui';
import { PageTabs } from '../../base/ui/PageTabs';
import { catalogue, catalogues, gameChoice } from '../../shared/game';
import { InspectPage } from './inspect/InspectPage';
import { ModelsPage } from './ModelsPage';
import { TrainPage } from './train/TrainPage';

const TRAIN = { name: 'train', title: { ja: '学習させる', en: 'Train' }, View: TrainPage };
const PAGES = [
  TRAIN,
  { name: 'models', title: { ja: 'モデル', en: 'Models' }, View: ModelsPage },
  { name: 'inspect', title: { ja: '考えを見る', en: 'Look inside' }, View: InspectPage },
];

const hasLearner = ({ game }: { game: string }) => core.learners(game).length > 0;

export function LearnScreen({ route }: ScreenProps) {
  const page = PAGES.find(({ name }) => name === route.path[0]) ?? TRAIN;
  const top = useRef<HTMLDivElement>(null);
  // A button at the foot of one page leads to the head of another.
  useLayoutEffect(() => void top.current?.parentElement?.scrollTo(0, 0), [page]);
  if (!hasLearner(catalogue.value)) return <Invitation />;
  return (
    <div ref={top} class="pages learn">
      <PageTabs
        screen="learn"
        label={t({ ja: '学習のページ', en: 'Pages of Learn' })}
        pages={PAGES}
        current={page}
      />
      <h2 class="visually-hidden">{t(page.title)}</h2>
      <page.View game={catalogue.value.game} route={route} />
    </div>
  );
}

/** Leads from a game without learners to those that have some. */
function Invitation() {
  const name = t(catalogue.value.name);
  return (
    <div class="shell-centre learn-invitation">
      <GraduationCap size={48} aria-hidden />
      <h2>
        {t({
          ja: '自分と対局して強くなる AI を育てよう',
          en: 'Raise a player that learns by playing itself',
        })}
      </h2>
      <p>
        {t({
          ja: 'ルールしか知らないプレイヤーが強くなっていくようすを見て、育ったら作戦のブロックにできます。学習できるのは、次のゲームです。',
          en: 'Watch a player that knows only the rules grow stronger, and then use it as a block. These games have learners.',
        })}
      </p>
      <div class="row">
        {catalogues.value.filter(hasLearner).map((other) => (
          <Button
            key={other.game}
            variant="primary"
            onClick={() => {
              gameChoice.value = other.game;
            }}
          >
            {t({ ja: `${other.name.ja}で学習する`, en: `Train a ${other.name.en} player` })}
          </Button>
        ))}
      </div>
      <p class="muted">
        {t({ ja: `${name}の強い作戦は、`, en: 'For a strong strategy in this game, ' })}
        <a href={href('trees', ['search'])}>{t({ ja: '決定木の探索', en: 'search for a tree' })}</a>
        {t({ ja: 'で見つけられます。', en: '.' })}
      </p>
    </div>
  );
}
