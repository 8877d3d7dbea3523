import './trees.css';
import type { ComponentChildren } from 'preact';
import { type Text, t } from '../../base/i18n';
import { href, type Route, type ScreenProps } from '../../base/router';
import { PageTabs } from '../../base/ui/PageTabs';
import { foundTrees } from '../../shared/game';
import { designs } from '../../shared/robots';
import { SearchPage } from './search/SearchPage';
import { Designs } from './shipped/Designs';
import { Found } from './shipped/Found';

type Page = {
  /** Its name in the address, and its anchor in the help. */
  name: string;
  title: Text;
  about: Text;
  /** Reached from the foot of the screen, and a tab only while it is open. */
  isFurther?: boolean;
  suits?: () => boolean;
  show: (route: Route) => ComponentChildren;
};

const SEARCH: Page = {
  name: 'search',
  title: { ja: '作戦を探す', en: 'Find a plan' },
  about: {
    ja: '選んだ相手に強い作戦を、たくさんの試合をして探します。取り入れるまで、自分の作戦は変わりません。',
    en: 'Finds a plan that beats the opponents you choose, by playing many matches. Your own strategies stay as they are.',
  },
  show: (route) => <SearchPage page="search" route={route} />,
};

const PAGES: Page[] = [
  SEARCH,
  {
    name: 'found',
    title: { ja: '見つかった木', en: 'Found trees' },
    about: {
      ja: '標準機向けに探索が見つけた作戦を、うちのチームの条件で測った勝率です。行を押すと、木の中身が見られます。',
      en: 'Strategies that search found for the standard robot, measured here for our team. Press a row for its tree.',
    },
    suits: () => foundTrees.value.length > 0,
    show: (route) => <Found route={route} />,
  },
  {
    name: 'designs',
    title: { ja: '設計のカタログ', en: 'Designs' },
    about: {
      ja: '標準機から機能を捨て、そのぶんほかを強化した機体です。それぞれに合う作戦を探し、設計どうしで戦わせました。',
      en: 'Each is the standard robot with some functions dropped and others boosted, given a plan that suits it and ranked against the rest.',
    },
    isFurther: true,
    suits: () => designs.value.length > 0,
    show: (route) => <Designs route={route} />,
  },
  {
    name: 'coevolve',
    title: { ja: '共進化', en: 'Coevolve' },
    about: {
      ja: '決定木どうしを何世代も戦わせて、相手が分からないときの作戦の混ぜ方を求めます。',
      en: 'Trees play each other for generations, which gives the mix to play against an unknown opponent.',
    },
    isFurther: true,
    show: (route) => <SearchPage page="coevolve" route={route} />,
  },
];

export function TreesScreen({ route }: ScreenProps) {
  const pages = PAGES.filter(({ suits }) => suits?.() ?? true);
  const page = pages.find(({ name }) => name === route.path[0]) ?? SEARCH;
  const further = t({ ja: 'もっと調べる', en: 'Go further' });
  return (
    <div class="pages trees">
      <PageTabs
        screen="trees"
        label={t({ ja: '決定木のページ', en: 'Pages of Trees' })}
        pages={pages.filter((it) => !it.isFurther || it === page)}
        current={page}
      />
      <h2 class="visually-hidden">{t(page.title)}</h2>
      <p class="trees-about">
        {t(page.about)} <a href={href('help', ['trees', page.name])}>{t({ ja: 'くわしく', en: 'More' })}</a>
      </p>
      <div key={page.name} class="stack">
        {page.show(route)}
      </div>
      <nav class="row trees-further" aria-label={further}>
        {further}
        {pages
          .filter((it) => it.isFurther && it !== page)
          .map(({ name, title }) => (
            <a key={name} href={href('trees', [name])}>
              {t(title)}
            </a>
          ))}
        <a href={href('tournament')}>{t({ ja: '大会', en: 'Tournament' })}</a>
      </nav>
    </div>
  );
}
