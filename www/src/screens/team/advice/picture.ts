import type { Figures } from '../../../base/core';
import { t } from '../../../base/i18n';
import { percent, signed } from '../../../base/i18n/figures';
import { INKS, Paper } from '../../../base/ui/paper';
import { linesOf } from '../../../shared/team/basis';
import { readingName } from '../../../shared/team/words';
import { type Finding, nameAt, ranked, readingsIn, sentencesOf } from './finding';

const [WIDTH, MARGIN, NAMES, ROW] = [1080, 40, 300, 68];
const [TRACK, BAR] = ['#f1ece8', '#d48aac'];

export const WHAT_TO_BUILD = { ja: '次に何を作る？', en: 'What should we build?' };

/** A gain with its interval, in points. */
export function gainInWords({ gain, gain_interval }: Figures): string {
  return gain === undefined || !gain_interval
    ? ''
    : `${signed(gain)} (${gain_interval.map(signed).join(t({ ja: '〜', en: ' to ' }))})`;
}

/** The finding as a picture for a chat. */
export function pictureOf({ advice, basis }: Finding): Promise<Blob | null> {
  const paper = new Paper(WIDTH, MARGIN);
  let y = paper.write(`Sakusen · ${t(WHAT_TO_BUILD)}`, [MARGIN, MARGIN], 22, { ink: INKS.muted });
  for (const [at, sentence] of sentencesOf(advice).entries())
    y = paper.write(sentence, [MARGIN, y + 8], at ? 22 : 28, { bold: !at });
  const readings = readingsIn(advice);
  const column = (WIDTH - 2 * MARGIN - NAMES) / readings.length;
  const [leftOf, length] = [(at: number) => MARGIN + NAMES + at * column, column - 24];
  for (const [at, name] of readings.entries())
    paper.write(readingName({ name }), [leftOf(at), y + 20], 18, { ink: INKS.muted });
  y += 54;
  for (const place of ranked(advice)) {
    const below = paper.write(nameAt(advice, place), [MARGIN, y], 21, {
      width: NAMES - 16,
      bold: advice.leaders.includes(place),
    });
    for (const [at, name] of readings.entries()) {
      const plan = advice.robots[place]?.readings[name];
      if (!plan) continue;
      const [left, [low, high]] = [leftOf(at), plan.interval];
      paper.write(percent(plan.rate), [left, y], 22, { bold: true });
      paper.write(gainInWords(plan), [left + 92, y + 4], 17, { ink: INKS.muted });
      paper.box(TRACK, left, y + 30, length, 16);
      paper.box(BAR, left, y + 30, length * plan.rate, 16);
      paper.box(INKS.text, left + length * low, y + 37, length * (high - low), 2);
    }
    y = Math.max(y + ROW, below + 8);
  }
  for (const line of linesOf(basis)) y = paper.write(line.join(': '), [MARGIN, y], 16, { ink: INKS.muted });
  return paper.finish(y);
}
