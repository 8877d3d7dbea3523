import type { ComponentChildren } from 'preact';
import { type Text, t } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { href, type Route } from '../../base/router';
import { PageTabs } from '../../base/ui/PageTabs';
import { designs } from '../../shared/robots';
import { UnreadableSettingsNotice } from '../../shared/settings';
import { SearchPage } from './search/SearchPage';
import { Designs } from './shipped/Designs';
import { Found, shippedTrees } from './shipped/Found';
import './trees.css';

type Page = {
  /** Its name in the address, and its anchor in the help. */
  name: string;
  title: Text;
  about: Text;
  suits?: () => boolean;
  show: (route: Route) => ComponentChildren;
};

const SEARCH: Page = {
  name: 'search',
  title: { ja: '決定木を探す', en: 'Search' },
  about: {
    ja: '選んだ相手に強い決定木を、たくさんの試合をしながら白紙から育てます。',
    en: 'Grows a tree from nothing, by playing many matches against the opponents that you choose.',
  },
  show: (route) => <SearchPage purpose="search" route={route} />,
};

const PAGES: Page[] = [
  {
    name: 'found',
    title: { ja: '見つかった木', en: 'Found trees' },
    about: {
      ja: '探索が見つけた作戦です。行を押すと、成績と木の中身が見られます。',
      en: 'Strategies that search has found. Press a row for its results and its tree.',
    },
    suits: () => shippedTrees().length > 0,
    show: (route) => <Found route={route} />,
  },
  {
    name: 'designs',
    title: { ja: '設計の順位', en: 'Designs' },
    about: {
      ja: '設計ごとに合う決定木を探し、設計どうしで戦わせた順位です。',
      en: 'Each design with a tree searched for it, ranked against the other designs.',
    },
    suits: () => designs.value.length > 0,
    show: (route) => <Designs route={route} />,
  },
  SEARCH,
  {
    name: 'beat',
    title: { ja: 'これに勝つには', en: 'Beat this' },
    about: {
      ja: '1 つの作戦だけをねらって、それに勝つ決定木を探します。自分の作戦を選ぶと、弱点が分かります。',
      en: 'Finds what beats one strategy. Choose your own to learn its weakness.',
    },
    show: (route) => <SearchPage purpose="beat" route={route} />,
  },
  {
    name: 'coevolve',
    title: { ja: '共進化', en: 'Coevolve' },
    about: {
      ja: '決定木どうしを何世代も戦わせて、相手が分からないときの作戦の混ぜ方を求めます。',
      en: 'Trees play each other for generations, which gives the mix to play against an unknown opponent.',
    },
    show: (route) => <SearchPage purpose="coevolve" route={route} />,
  },
  {
    name: 'tune',
    title: { ja: '数を調整', en: 'Tune' },
    about: {
      ja: 'ブロックはそのままに、もっと勝てる数を探して提案します。取り入れるまで、作戦は変わりません。',
      en: 'Keeps your blocks, and proposes numbers that win more. Nothing changes until you accept them.',
    },
    show: (route) => <SearchPage purpose="tune" route={route} />,
  },
];

export function TreesScreen({ route }: ScreenProps) {
  const pages = PAGES.filter(({ suits }) => suits?.() ?? true);
  const page = pages.find(({ name }) => name === route.path[0]) ?? pages[0] ?? SEARCH;
  return (
    <div class="pages trees">
      <PageTabs
        screen="trees"
        label={t({ ja: '決定木のページ', en: 'Pages of Trees' })}
        pages={pages}
        current={page}
      />
      <UnreadableSettingsNotice />
      <h2 class="visually-hidden">{t(page.title)}</h2>
      <p class="trees-about">
        {t(page.about)} <a href={href('help', ['trees', page.name])}>{t({ ja: 'くわしく', en: 'More' })}</a>
      </p>
      <div key={page.name} class="stack">
        {page.show(route)}
      </div>
    </div>
  );
}
