import { core } from '../base/core';

/** The ends of Connect Four's 25 lines. */
const LINES =
  'a1-g1 a2-g2 a3-g3 a4-g4 a5-g5 a6-g6 a1-a6 b1-b6 c1-c6 d1-d6 e1-e6 f1-f6 g1-g6 a1-f6 a2-e6 a3-d6 b1-g6 c1-g5 d1-g4 a4-d1 a5-e1 a6-f1 b6-g1 c6-g2 d6-g3'.split(
    ' ',
  );

/** A line evaluator in which every feature is worth `value`, as its card and its packed file. */
export function flatModel(value: number) {
  const rows = LINES.flatMap((line) => {
    const span = (at: number) => Math.abs(line.charCodeAt(at) - line.charCodeAt(at + 3)) + 1;
    let states = [''];
    for (let cell = 0; cell < Math.max(span(0), span(1)); cell++)
      states = states.flatMap((state) => [...'.XO'].map((disc) => state + disc));
    return states.flatMap((state) => [...'XO'].map((mover) => `${line},${state},${mover},${value}`));
  });
  const file = new core.OpenedFile(
    new TextEncoder().encode(['line,cells,to_move,value', ...rows].join('\n')),
    true,
  );
  const [[card], bytes] = [file.cards(), file.packed(0)];
  file.free();
  if (!card) throw new Error('a model has a card');
  return { card, bytes };
}
