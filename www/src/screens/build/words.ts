export const words = {
  name: { ja: '作戦の名前', en: 'Name of the strategy' },
  presets: { ja: '見本', en: 'Presets' },
  library: { ja: '自分の作戦', en: 'My strategies' },
  open: { ja: 'ファイルを開く', en: 'Open a file' },
  export: { ja: '書き出す', en: 'Export' },
  link: { ja: 'リンク', en: 'Link' },
  asTree: { ja: '決定木の形で見る', en: 'See it as a tree' },
  card: { ja: 'カードと決定木', en: 'Card and tree' },
  suggestions: { ja: 'おすすめの変更', en: 'Suggested edits' },
  improve: { ja: 'もっと良い作戦を探す', en: 'Find a better plan' },
  more: { ja: 'そのほかの操作', en: 'More commands' },
  play: { ja: 'この作戦で試合する', en: 'Play this strategy' },
  undo: { ja: '元に戻す', en: 'Undo' },
  redo: { ja: 'やり直す', en: 'Redo' },
  zoomIn: { ja: '拡大する', en: 'Zoom in' },
  zoomOut: { ja: '縮小する', en: 'Zoom out' },
  home: { ja: '作戦の先頭へ', en: 'Go to the top of the strategy' },
  welcome: {
    title: { ja: 'はじめての方へ', en: 'New here?' },
    change: {
      ja: 'ブロックで作戦を作り、試合で確かめるアプリです。まず「この作戦で試合する」を押して、負けた理由を見てみましょう。',
      en: 'Build a strategy from blocks and watch it play. First press “Play this strategy”, and see why it loses.',
    },
    play: {
      ja: '変えると、勝率がすぐ動きます。次は「この作戦で試合する」で動きを見てみましょう。',
      en: 'The win rate follows each change. Next, press “Play this strategy”.',
    },
    robot: { ja: 'うちの機体を入れる', en: 'Put in your robot' },
    steps: { ja: 'はじめの 5 分', en: 'First steps' },
    rules: (game: { ja: string; en: string }) => ({ ja: `${game.ja}のルール`, en: 'The game’s rules' }),
    close: { ja: '案内を閉じる', en: 'Close the guide' },
  },
  firstStep: {
    ja: '左の棚を押し、ブロックを押すかドラッグして「作戦」の下につなげます。迷ったら「組み合わせ」の棚から。いらないブロックは、棚へドラッグすると消えます。指で動かすときは、少し押さえてから。',
    en: 'Press a shelf on the left, then press a block or drag it under “Strategy”. Combos is a good shelf to start with. To delete a block, drag it back onto the shelves. With a finger, hold a block for a moment before you drag.',
  },
  greyIsUnused: {
    ja: '灰色のブロックは使われません',
    en: 'Grey blocks are not used',
  },
  blocks: { ja: 'ブロック', en: 'Blocks' },
  details: { ja: '問題・メモ', en: 'Details' },
  status: {
    untouched: { ja: '変えると自動で保存されます', en: 'Edit to save a copy' },
    saving: { ja: '保存しています…', en: 'Saving…' },
    saved: { ja: '保存済み', en: 'Saved' },
    unsaved: { ja: '保存できていません', en: 'Not saved' },
  },
  stranded: {
    ja: 'いまのブロックは保存できません。最後の変更を手で戻すか、保存してある状態に戻してください。',
    en: 'These blocks cannot be saved. Take back the last change by hand, or go back to what was saved.',
  },
  backToSaved: { ja: '保存してある状態に戻す', en: 'Go back to what was saved' },
  problems: { ja: '問題', en: 'Problems' },
  noProblems: { ja: '問題はありません', en: 'No problems' },
  errorsStop: {
    ja: 'エラーを直すと、試合と書き出しができます。',
    en: 'Mend the errors to play or export this strategy.',
  },
  undrawn: (stacks: number) => ({
    ja: `つながっていないブロックが多すぎるので、${stacks} か所は表示していません。ファイルには残ります。`,
    en: `There are too many loose blocks to draw. Stacks that are hidden, but stay in the file: ${stacks}.`,
  }),
  loose: (stacks: number) => ({
    ja: `「作戦」につながっていないブロックが ${stacks} か所にあります。灰色のブロックは使われません。`,
    en: `${stacks === 1 ? 'One stack is' : `${stacks} stacks are`} not joined to “Strategy”. Grey blocks are not used.`,
  }),
  notes: { ja: 'メモ', en: 'Notes' },
  notesHint: { ja: 'ねらいや、気づいたこと', en: 'The idea, and what you found out' },

  howItWorks: {
    ja: '判断のたびに、いま実行できるブロックのうち、いちばん上のものを 1 つ実行します。',
    en: 'Each decision runs the highest block that is doable at that moment.',
  },
  readMore: { ja: 'くわしく', en: 'How it works' },
  choosePreset: { ja: '見本から始める', en: 'Start from a preset' },
  findPreset: { ja: '名前・説明・番号で探す', en: 'Find by name, note or number' },
  presetsFound: (found: number, all: number) =>
    found === 0
      ? { ja: '見つかりません', en: 'None found' }
      : found === all
        ? { ja: `${all} 件`, en: `${all} presets` }
        : { ja: `${all} 件中 ${found} 件`, en: `${found} of ${all}` },
  workIsKept: {
    ja: 'いま開いている作戦に加えた変更は「自分の作戦」に残ります。',
    en: 'Your changes to the open strategy stay in My strategies.',
  },
  blank: { ja: '白紙から作る', en: 'Start from nothing' },
  modelRead: (name: { ja: string; en: string }) => ({
    ja: `モデル「${name.ja}」を読み込みました`,
    en: `Loaded the model “${name.en}”`,
  }),
  opened: (name: { ja: string; en: string }) => ({
    ja: `「${name.ja}」を開きました`,
    en: `Opened “${name.en}”`,
  }),
  openedDraft: (name: { ja: string; en: string }) => ({
    ja: `「${name.ja}」を開きました。エラーが残っています。`,
    en: `Opened “${name.en}”. It still has errors.`,
  }),
  copied: { ja: 'ブロックをコピーしました', en: 'Copied the block' },
  dropHere: { ja: '作戦のファイルをここにドロップ', en: 'Drop a strategy file here' },
  cannotOpen: (name: string) => ({ ja: `「${name}」を開けません`, en: `Cannot open “${name}”` }),
  cannotPaste: {
    ja: '貼り付けた内容を開けません',
    en: 'Cannot open what was pasted',
  },
  cannotExport: { ja: '書き出せません', en: 'Cannot export' },
} as const;
