import { type Card, core } from '../../base/core';
import { lang } from '../../base/i18n';
import { INKS, Paper } from '../../base/ui/paper';
import { wordsOf } from './cardWords';

const [WIDTH, MARGIN, ACTIONS] = [1080, 40, 690];
const [RULE, WEEDS] = ['#cccccc', '#1c7043'];

/** The size of the opening's map, in pixels. */
export const MAP = { width: 660, height: 1140 };

export function paintMap(canvas: HTMLCanvasElement | null, card: Card): void {
  const context = canvas?.getContext('2d');
  if (context) core.paintRoute(context, card, lang.peek());
}

/** The card as a picture for a phone. */
export function pictureOf(card: Card, name: string, about: string): Promise<Blob | null> {
  const [paper, words] = [new Paper(WIDTH, MARGIN), wordsOf(card)];
  const top =
    paper.write(about, [MARGIN, paper.write(name, [MARGIN, MARGIN], 36, { bold: true })], 18, {
      ink: INKS.muted,
    }) + 16;
  const map = Object.assign(document.createElement('canvas'), MAP);
  paintMap(map, card);
  paper.pen.drawImage(map, MARGIN, top, MAP.width / 2, MAP.height / 2);

  const beside = 2 * MARGIN + MAP.width / 2;
  let y = paper.write(words.opening, [beside, top], 28, { bold: true }) + 4;
  for (const [index, { text, time }] of words.steps.entries()) {
    paper.write(time, [WIDTH - MARGIN - 110, y + 4], 20, { ink: INKS.muted });
    y = paper.write(`${index + 1}. ${text}`, [beside, y], 26, { width: WIDTH - beside - MARGIN - 120 }) + 10;
  }
  y = Math.max(paper.write(words.how, [beside, y + 8], 20, { ink: INKS.muted }), top + MAP.height / 2);
  for (const { title, rows } of words.lists) {
    y = paper.write(title, [MARGIN, y + 20], 28, { bold: true });
    for (const { when, action, isForWeeds } of rows) {
      const ink = isForWeeds ? WEEDS : INKS.text;
      paper.box(RULE, MARGIN, y, WIDTH - 2 * MARGIN, 1);
      const below = paper.write(when, [MARGIN, y + 10], 22, { width: ACTIONS - MARGIN - 20, ink });
      y = Math.max(below, paper.write(`→ ${action}`, [ACTIONS, y + 10], 22, { bold: true, ink }));
    }
  }
  y = paper.write(words.ending, [MARGIN, y + 8], 22);
  return paper.finish(paper.write(words.coverage, [MARGIN, y + 8], 16, { ink: INKS.muted }));
}
