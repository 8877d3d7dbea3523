export const DRILL = { ja: '時間を計って練習する', en: 'Practise against the clock' };

export const words = {
  match: { ja: '1 試合を通して', en: 'A whole match' },
  quick: { ja: 'とっさの判断', en: 'Quick situations' },
  agreement: { ja: 'カードとの一致', en: 'Agreement with the card' },
  lost: { ja: '迷った時間', en: 'Seconds lost' },
  repeat: { ja: 'もう一度やりたい場面', en: 'Situations to repeat' },
  again: { ja: 'もう一度', en: 'Again' },
  back: { ja: '練習の一覧へ', en: 'Back to the drills' },
  start: { ja: 'はじめる', en: 'Start' },
  resume: { ja: '続ける', en: 'Go on' },
  quit: { ja: 'やめる', en: 'Quit' },
} as const;
