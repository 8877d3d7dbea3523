import '../../testing/core';
import { describe, expect, test } from 'vitest';
import { core } from '../../base/core';
import { parseRoute } from '../../base/router';
import { presets } from '../../shared/game';
import { SCREENS } from '../../shell/screens';
import { FIGURES } from './figures';
import { type Page, page } from './pages';
import { places, search } from './search';
import { exampleMatch, turningPoints } from './steps';
import { topicsOf } from './topics';

const partsOf = ({ sections }: Page) => sections.flatMap(({ parts }) => parts);
const htmlOf = (it: Page) =>
  partsOf(it)
    .map((part) => ('html' in part ? part.html : ''))
    .join('');
const figuresOf = (it: Page) => partsOf(it).flatMap((part) => ('figure' in part ? [part.figure] : []));
const linksOf = (it: Page) => [...htmlOf(it).matchAll(/href="([^"]*)"/g)].map(([, link = '']) => link);

describe.each(core.games())('the help of $game', (catalogue) => {
  const topics = topicsOf(catalogue).map(({ name }) => ({
    name,
    ja: page(name, catalogue.game, 'ja'),
    en: page(name, catalogue.game, 'en'),
  }));

  test.each(topics)('$name has the same sections, figures and links in both languages', ({ ja, en }) => {
    const shape = (it: Page) => [it.sections.map(({ anchor }) => anchor), figuresOf(it), linksOf(it).sort()];
    expect(shape(en)).toEqual(shape(ja));
    expect(ja.title).toMatch(/[ぁ-龥]/);
    expect(en.title).toMatch(/^[A-Z][a-z ]+$/);
    expect(Object.keys(FIGURES)).toEqual(expect.arrayContaining(figuresOf(ja)));
  });

  test.each(topics)('$name shows no raw Markdown', ({ ja, en }) => {
    expect(htmlOf(ja) + htmlOf(en)).not.toMatch(/\*\*|\]\(|::|\{#|`/);
  });

  test('every link leads somewhere', () => {
    const known = places(catalogue, 'ja').map(({ topic, anchor }) => `${topic}/${anchor}`);
    const dead = topics
      .flatMap(({ ja }) => linksOf(ja))
      .filter((link) => {
        const {
          screen,
          path: [topic, anchor = ''],
        } = parseRoute(link);
        return screen === 'help'
          ? !known.includes(`${topic}/${anchor}`)
          : !SCREENS.some(({ name }) => name === screen);
      });
    expect(dead).toEqual([]);
  });

  test('no two places on a page share an anchor', () => {
    const anchors = places(catalogue, 'en')
      .filter(({ anchor }) => anchor !== 'combinations')
      .map(({ topic, anchor }) => `${topic}/${anchor}`);
    expect(anchors).toEqual([...new Set(anchors)]);
  });

  test('a block is found by its name in files, typed in full-width capitals', () => {
    for (const { name } of catalogue.blocks) {
      const typed = name
        .toUpperCase()
        .replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
      expect(search(places(catalogue, 'ja'), typed)).toContainEqual(
        expect.objectContaining({ topic: 'blocks', anchor: name }),
      );
    }
  });
});

test('a search needs every word, and puts titles before mentions', () => {
  const index = [
    { topic: 'a', anchor: '', title: 'Files', text: 'A seed in a link' },
    { topic: 'b', anchor: '', title: 'A link with a seed', text: '' },
    { topic: 'c', anchor: '', title: 'Seed', text: '' },
  ];
  expect(search(index, ' seed　LINK').map(({ topic }) => topic)).toEqual(['b', 'a']);
});

test('each step of the walkthrough chooses another block than the one before', () => {
  const request = exampleMatch(presets.value);
  const steps = request ? turningPoints(request, core.recordMatch(request)) : [];
  const chosen = steps.map(({ decision }) => decision.blocks.find(({ state }) => state === 'chosen')?.path);
  expect(steps[0]?.seconds).toBe('0.0');
  expect(new Set(chosen).size).toBeGreaterThan(2);
  expect(chosen.filter((path, index) => index > 0 && path === chosen[index - 1])).toEqual([]);
});

test.each([
  ['消えた', 'trouble/missing'],
  ['lost my strategy', 'trouble/missing'],
  ['エクスポート', 'files/exchange'],
  ['スマホ', 'offline/install'],
  ['レート', 'tournament/ratings'],
  ['リーグ戦', 'tournament/formats'],
  ['総当り', 'tournament/formats'],
  ['round-robin', 'tournament/formats'],
  ['ジャンケン', 'start/own'],
  ['強化学習', 'learn/'],
])('the everyday word %s finds %s first', (word, place) => {
  const [found] = search(places(core.games()[0], /^[ -~]+$/.test(word) ? 'en' : 'ja'), word);
  expect(`${found?.topic}/${found?.anchor}`).toBe(place);
});
