import type { Catalogue, Param } from '../../base/core';
import { small } from '../../base/core';
import { folded, type Lang } from '../../base/i18n';
import { page } from './pages';
import { topicsOf } from './topics';

/** Something in the help that a link can lead to. */
type Place = { topic: string; anchor: string; title: string; text: string; also?: string };

/** Everyday words for a place, by `topic/anchor`, which its text may not have. */
const ALSO: Record<string, string> = {
  'trouble/missing': '消えた なくなった 見つからない 復元 lost my strategy disappeared deleted recover',
  'files/exchange': 'エクスポート インポート ダウンロード export import download',
  'offline/install': 'スマホ スマートフォン iphone android アプリ mobile smartphone',
  'tournament/ratings': 'レート イロ elo rate',
  'tournament/formats': 'リーグ戦 総当り 総当たり トーナメント round-robin league knockout',
  'learn/': '強化学習 機械学習 ai 人工知能 reinforcement machine learning',
  'start/own': 'ジャンケン じゃんけん rock-paper-scissors janken',
  'robot/mine': 'ロボット ストップウォッチ 実測 stopwatch',
  'robot/rivals': '偵察 敵 対戦相手 scouting',
};

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };

function plainText(html: string): string {
  return html
    .replace(/<[^>]+>/g, '')
    .replace(/&(lt|gt|quot|#39|amp);/g, (_, name: string) => ENTITIES[name] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function places(catalogue: Catalogue, lang: Lang): Place[] {
  const labelled = (topic: string, items: Pick<Param, 'name' | 'label' | 'help'>[]) =>
    items.map(({ name, label, help }) => ({
      topic,
      anchor: name,
      title: label[lang],
      text: help?.[lang] ?? '',
    }));
  return [
    ...topicsOf(catalogue).flatMap(({ name }) =>
      page(name, catalogue.game, lang).sections.map(({ anchor, title, parts }) => ({
        topic: name,
        anchor,
        title,
        also: ALSO[`${name}/${anchor}`],
        text: plainText(parts.map((part) => ('html' in part ? part.html : '')).join('')),
      })),
    ),
    ...catalogue.blocks.map((block) => ({
      topic: 'blocks',
      anchor: block.name,
      title: small.sentenceOf(catalogue.game, block.name, {}, lang).text,
      text: `${block.doable[lang]} — ${block.effect[lang]}`,
    })),
    ...catalogue.combinations.map(({ name, help }) => ({
      topic: 'blocks',
      anchor: 'combinations',
      title: name[lang],
      text: help[lang],
    })),
    ...labelled('quantities', catalogue.quantities),
    ...labelled('rules', catalogue.rules),
    ...labelled('robot', catalogue.robot),
  ];
}

const EXCERPT = { before: 24, length: 110 };

/** The places that have every word of `query`, those with it in their name first, cut to an excerpt. */
export function search(index: Place[], query: string): Place[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const hasAll = (text: string) => words.every((word) => folded(text).includes(word));
  const named = ({ title, anchor, also = '' }: Place) => Number(hasAll(`${title} ${anchor} ${also}`));
  return index
    .filter(({ title, anchor, text, also = '' }) => hasAll(`${title} ${anchor} ${text} ${also}`))
    .sort((a, b) => named(b) - named(a))
    .map((place) => {
      const from = Math.max(0, folded(place.text).indexOf(words[0] ?? '') - EXCERPT.before);
      const to = from + EXCERPT.length;
      return {
        ...place,
        text: `${from > 0 ? '…' : ''}${place.text.slice(from, to)}${to < place.text.length ? '…' : ''}`,
      };
    });
}
