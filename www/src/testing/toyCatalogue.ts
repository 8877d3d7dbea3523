import type { Catalogue } from '../base/core';

const both = (text: string) => ({ ja: text, en: text });
const options = (...names: string[]) => names.map((name) => ({ name, label: both(`the ${name} one`) }));
const about = { shelf: 'moves', doable: both('always'), effect: both('nothing') };

/** A game that no code knows, with every kind of argument. */
export const toyCatalogue: Catalogue = {
  game: 'toy',
  name: both('Toy'),
  about: both(''),
  shelves: [{ name: 'moves', label: both('Moves'), colour: '#ffdd33' }],
  blocks: [
    { ...about, name: 'rest', sentence: { ja: '休む', en: 'rest' }, args: [] },
    {
      ...about,
      name: 'hop',
      sentence: { ja: '{way} へ {steps} 歩跳ぶ', en: 'hop {steps} steps to {way}' },
      args: [
        { name: 'steps', label: both('steps'), kind: 'integer', min: 1, max: 6, default: 2 },
        {
          name: 'way',
          label: both('way'),
          kind: 'choice',
          options: options('left', 'right'),
          default: 'right',
        },
      ],
    },
    {
      ...about,
      name: 'sing',
      sentence: { ja: '{notes} を歌う', en: 'sing {notes}' },
      args: [
        {
          name: 'notes',
          label: both('notes'),
          kind: 'set',
          options: options('do', 're', 'mi'),
          default: ['re'],
        },
        { name: 'seconds', label: both('seconds'), kind: 'number', min: 0.1, max: 180, default: 1 },
        { name: 'loudly', label: both('loudly'), kind: 'flag', default: true },
      ],
    },
  ],
  quantities: ['turn', 'me.height', 'foe.height'].map((name) => ({
    name,
    label: both(name),
    help: both(''),
    min: 0,
    max: 9,
  })),
  combinations: [
    { name: both('Hop, else rest'), help: both('Two blocks.'), blocks: [{ do: 'hop' }, { do: 'rest' }] },
  ],
  rules: [],
  robot: [],
};
