import type { Catalogue, Param } from '../../base/core';
import { small } from '../../base/core';
import { folded, type Lang } from '../../base/i18n';
import { page } from './pages';
import { topicsOf } from './topics';

/** Something in the help that a link can lead to. */
type Place = { topic: string; anchor: string; title: string; text: string };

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
  const named = ({ title, anchor }: Place) => Number(hasAll(`${title} ${anchor}`));
  return index
    .filter(({ title, anchor, text }) => hasAll(`${title} ${anchor} ${text}`))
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
