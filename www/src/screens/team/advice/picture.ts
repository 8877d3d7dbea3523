import type { Figures } from '../../../base/core';
import { t } from '../../../base/i18n';
import { percent, signed } from '../../../base/i18n/figures';
import { linesOf } from '../../../shared/team/basis';
import { readingName } from '../../../shared/team/words';
import { type Finding, nameAt, ranked, readingsIn, sentencesOf } from './finding';

const [WIDTH, MARGIN, NAMES, ROW, TALLEST] = [1080, 40, 300, 68, 12_000];
const INKS = { paper: '#ffffff', text: '#2a2433', muted: '#665e70', track: '#f1ece8', bar: '#d48aac' };

export const WHAT_TO_BUILD = { ja: '次に何を作る？', en: 'What should we build?' };

/** A gain with its interval, in points. */
export function gainInWords({ gain, gain_interval }: Figures): string {
  return gain === undefined || !gain_interval
    ? ''
    : `${signed(gain)} (${gain_interval.map(signed).join(t({ ja: '〜', en: ' to ' }))})`;
}

/** The finding as a picture for a chat, always on light paper. */
export function pictureOf({ advice, basis }: Finding): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: TALLEST });
  const pen = canvas.getContext('2d');
  if (!pen) return Promise.resolve(null);
  const family = getComputedStyle(document.body).fontFamily;

  /** Writes within `width`, and gives the height below its last line. */
  const write = (
    text: string,
    [x, top]: [number, number],
    size: number,
    { width = WIDTH - 2 * MARGIN, bold = false, ink = INKS.text } = {},
  ) => {
    Object.assign(pen, {
      font: `${bold ? 700 : 400} ${size}px ${family}`,
      fillStyle: ink,
      textBaseline: 'top',
    });
    const lines = [''];
    // Japanese breaks anywhere, and other words only as wholes.
    for (const piece of text.match(/[!-~]{1,30}\s?|.[、。）」]?/gu) ?? []) {
      const longer = lines.at(-1) + piece;
      lines.splice(
        -1,
        1,
        ...(pen.measureText(longer).width > width ? [lines.at(-1) ?? '', piece] : [longer]),
      );
    }
    for (const [at, line] of lines.entries()) pen.fillText(line, x, top + at * size * 1.45);
    return top + lines.length * size * 1.45;
  };
  const box = (ink: string, ...place: [number, number, number, number]) => {
    pen.fillStyle = ink;
    pen.fillRect(...place);
  };

  box(INKS.paper, 0, 0, WIDTH, TALLEST);
  let y = write(`Sakusen · ${t(WHAT_TO_BUILD)}`, [MARGIN, MARGIN], 22, { ink: INKS.muted });
  for (const [at, sentence] of sentencesOf(advice).entries())
    y = write(sentence, [MARGIN, y + 8], at ? 22 : 28, { bold: !at });
  const readings = readingsIn(advice);
  const column = (WIDTH - 2 * MARGIN - NAMES) / readings.length;
  const [leftOf, length] = [(at: number) => MARGIN + NAMES + at * column, column - 24];
  for (const [at, name] of readings.entries())
    write(readingName({ name }), [leftOf(at), y + 20], 18, { ink: INKS.muted });
  y += 54;
  for (const place of ranked(advice)) {
    const below = write(nameAt(advice, place), [MARGIN, y], 21, {
      width: NAMES - 16,
      bold: advice.leaders.includes(place),
    });
    for (const [at, name] of readings.entries()) {
      const plan = advice.robots[place]?.readings[name];
      if (!plan) continue;
      const [left, [low, high]] = [leftOf(at), plan.interval];
      write(percent(plan.rate), [left, y], 22, { bold: true });
      write(gainInWords(plan), [left + 92, y + 4], 17, { ink: INKS.muted });
      box(INKS.track, left, y + 30, length, 16);
      box(INKS.bar, left, y + 30, length * plan.rate, 16);
      box(INKS.text, left + length * low, y + 37, length * (high - low), 2);
    }
    y = Math.max(y + ROW, below + 8);
  }
  for (const line of linesOf(basis)) y = write(line.join(': '), [MARGIN, y], 16, { ink: INKS.muted });

  const drawn = pen.getImageData(0, 0, WIDTH, Math.min(Math.ceil(y) + MARGIN, TALLEST));
  canvas.height = drawn.height;
  pen.putImageData(drawn, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
