import type { RatingSystem, TournamentFormat, TournamentStage } from '../../base/core';
import type { Text } from '../../base/i18n';

export type FormatKind = TournamentFormat['kind'];

export const FORMATS: Record<FormatKind, { name: Text; rounds: Text; about: Text }> = {
  round_robin: {
    name: { ja: '総当たり', en: 'Round robin' },
    rounds: { ja: '周回数', en: 'Rounds' },
    about: {
      ja: '1 周で、すべての組が赤と青で 1 回ずつ戦います。',
      en: 'In a round, every pair plays once in each colour.',
    },
  },
  random: {
    name: { ja: 'ランダムに組む', en: 'Random matching' },
    rounds: { ja: '回戦数', en: 'Rounds' },
    about: {
      ja: '毎回くじで相手を決め、1 試合ずつ戦います。',
      en: 'In a round, everyone plays one opponent drawn by lot.',
    },
  },
  close: {
    name: { ja: '実力の近い相手と組む', en: 'Close matching' },
    rounds: { ja: '回戦数', en: 'Rounds' },
    about: {
      ja: 'くじで相手を決めますが、400 点以上離れた組はできるだけ避けます。',
      en: 'By lot, but avoiding pairs 400 or more apart where it can.',
    },
  },
  cup: {
    name: { ja: '予選と決勝トーナメント', en: 'Groups and knockout' },
    rounds: { ja: '開く回数', en: 'Cups' },
    about: {
      ja: '本番と同じ形の大会を何度も開いて、優勝する確率を求めます。',
      en: 'Holds the contest many times, for each entrant’s chance of the title.',
    },
  },
  sprt: {
    name: { ja: '1 対 1 の検定（SPRT）', en: 'Sequential test' },
    rounds: { ja: 'ペア数の上限', en: 'Most pairs' },
    about: {
      ja: '赤と青の 2 試合を 1 ペアとして、1 人目のほうが強いかどうか分かるまで続けます。',
      en: 'Plays pairs of games, one in each colour, until it can tell whether the first is stronger.',
    },
  },
};

const LUCK = {
  ja: '± と横棒は、これらの試合の運だけで動きうる幅（95%）です。',
  en: '± and the bar show how far the luck of these games may have moved a rating (95%).',
};
const INTERVAL = { ja: '± と横棒は 95% 区間です。', en: '± and the bar show the 95% interval.' };

export const SYSTEMS: Record<RatingSystem, { name: Text; interval: Text }> = {
  elo: { name: { ja: 'イロレーティング', en: 'Elo' }, interval: LUCK },
  stepped: { name: { ja: '段階式イロレーティング', en: 'Stepped Elo' }, interval: LUCK },
  glicko2: { name: { ja: 'Glicko-2', en: 'Glicko-2' }, interval: INTERVAL },
  fit: { name: { ja: '全試合から一括推定', en: 'One fit of all games' }, interval: INTERVAL },
};

export const STAGES: Partial<Record<TournamentStage, Text>> = {
  league: { ja: '予選', en: 'group' },
  knockout: { ja: '決勝トーナメント', en: 'knockout' },
};

export const NAME = { ja: '名前', en: 'Name' };
export const RATING = { ja: 'レーティング', en: 'Rating' };
export const FROM_DATABASE = {
  ja: '名簿のレーティングから始める',
  en: 'Start from the players’ stored ratings',
};
