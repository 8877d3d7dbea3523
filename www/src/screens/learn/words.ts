import { Brain, Dices, Grid3x3, Ruler } from 'lucide-preact';
import { core, type Learner } from '../../base/core';
import { type Lang, lang, type Text } from '../../base/i18n';
import type { Icon } from '../../base/ui';

export const LEARNERS: Record<Learner, { icon: Icon; about: Text }> = {
  lines: {
    icon: Ruler,
    about: {
      ja: '縦・横・斜めの 25 本の線に点数をつけ、その合計で有利か不利かを見分けます。',
      en: 'Gives a score to each of the board’s 25 lines, and adds them up to tell who is ahead.',
    },
  },
  policy: {
    icon: Dices,
    about: {
      ja: '形ごとに勝った手を数えて、よく勝った手ほど当たりやすいくじを引きます。',
      en: 'Counts which moves went on to win, and draws lots that favour them. It never looks ahead.',
    },
  },
  'n-tuple': {
    icon: Grid3x3,
    about: {
      ja: '8 マスずつの小さな形を大量に覚えて、勝ちに近い形かどうかで局面を見分けます。',
      en: 'Memorises a great many patterns of 8 cells, and how near each one is to a win.',
    },
  },
  alphazero: {
    icon: Brain,
    about: {
      ja: 'ニューラルネットの勘をたよりに先を読み、読んで分かったことで勘をみがきます。',
      en: 'Looks ahead by a neural network’s hunches, and sharpens the hunches with what it finds.',
    },
  },
};

/** In the order of the core's results. */
export const OPPONENTS: { name: Text; about: Text }[] = [
  { name: { ja: 'ランダム', en: 'Random' }, about: { ja: 'でたらめに打つ', en: 'plays anywhere' } },
  { name: { ja: 'アルファベータ', en: 'Alpha-beta' }, about: { ja: '先を読む', en: 'reads ahead' } },
  { name: { ja: 'モンテカルロ', en: 'MCTS' }, about: { ja: '何度も試す', en: 'tries many games' } },
];

export function duration(ms: number): Text {
  const all = Math.round(ms / 1000);
  const [minutes, seconds] = [Math.floor(all / 60), all % 60];
  return minutes === 0
    ? { ja: `${seconds} 秒`, en: `${seconds} s` }
    : { ja: `${minutes} 分 ${seconds} 秒`, en: `${minutes} min ${seconds} s` };
}

export function fileSize(bytes: number): string {
  return bytes < 999_500 ? `${Math.max(1, Math.round(bytes / 1000))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** A learner's name, to stand alone. */
export function titleOf({ label }: { label: Text }, language: Lang = lang.value): string {
  return label[language].replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

/** The name of the learner that made a model. */
export function kindOf({ game, learner }: { game: string; learner: Learner }): string {
  const info = core.learners(game).find((it) => it.learner === learner);
  return info ? titleOf(info) : learner;
}
