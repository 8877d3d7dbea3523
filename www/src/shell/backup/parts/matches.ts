import { type Drilled, keptDrills } from '../../../screens/match/drill/progress';
import { type KeptMatch, keptMatches } from '../../../screens/match/handPlayed';
import { partOf } from './checkpoints';

export const HAND_PLAYED = partOf<KeptMatch>(keptMatches, {
  title: { ja: '操作した試合', en: 'Matches played by hand' },
  isSame: async (a, b) => a.updated === b.updated,
  leftOut: (_, { ja, en }) => ({
    text: {
      ja: `${ja}：同じ場所に別の試合があるので、そのままにしました。`,
      en: `${en}: another match has this one’s place here, and stays.`,
    },
  }),
});

export const DRILLS = partOf<Drilled>(keptDrills, {
  title: { ja: '練習の記録', en: 'Drills' },
  isSame: async (a, b) => a.updated === b.updated,
  leftOut: (_, { ja, en }) => ({
    text: {
      ja: `${ja}：同じ場所に別の練習があるので、そのままにしました。`,
      en: `${en}: another drill has this one’s place here, and stays.`,
    },
  }),
});
