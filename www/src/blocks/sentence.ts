import type { Catalogue, Lang, Param } from '../core';

export type BlockSpec = Catalogue['blocks'][number];

/** Words, or the place of an argument. */
export type Piece = string | Param;

/** How wide a row of a block may grow, in full-width characters: a phone shows about this many. */
const ROW_WIDTH = 25;

/** A block's sentence in reading order. An argument that it does not mention comes last, labelled. */
export function pieces(spec: BlockSpec, lang: Lang): Piece[] {
  const sentence = spec.sentence[lang]
    .split(/(\{\w+\})/)
    .map((part) => spec.args.find(({ name }) => part === `{${name}}`) ?? part)
    .filter((piece) => piece !== '');
  const unmentioned = spec.args.filter((arg) => !sentence.includes(arg));
  return [
    ...sentence,
    ...unmentioned.flatMap((arg) => [arg.kind === 'flag' ? ', ' : `, ${arg.label[lang]} `, arg]),
  ];
}

/** The sentence broken into rows that fit: between clauses where that is enough, else between words. */
export function rows(spec: BlockSpec, lang: Lang): Piece[][] {
  const width = (run: Piece[]) => run.reduce((sum, piece) => sum + widthOf(piece, lang), 0);
  const runs = splitAfter(pieces(spec, lang), /(?<=、|, )|(?=（| \()/, /(、|, )$/, /^(（| \()/).flatMap(
    (clause) => (width(clause) <= ROW_WIDTH ? [clause] : splitAfter(clause, /(?<=\S )/, /\S $/)),
  );
  const lines: Piece[][] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    if (line && width(line) + width(run) <= ROW_WIDTH) line.push(...run);
    else lines.push(run);
  }
  return lines.map(joinWords);
}

/** Cuts the words at `cut`, and starts a new run after each `end` and before each `start`. */
function splitAfter(sentence: Piece[], cut: RegExp, end: RegExp, start?: RegExp): Piece[][] {
  const runs: Piece[][] = [[]];
  for (const piece of sentence.flatMap<Piece>((each) =>
    typeof each === 'string' ? each.split(cut) : each,
  )) {
    if (typeof piece === 'string' && start?.test(piece)) runs.push([]);
    runs.at(-1)?.push(piece);
    if (typeof piece === 'string' && end.test(piece)) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

function joinWords(line: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of line) {
    const last = joined.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') joined[joined.length - 1] = last + piece;
    else joined.push(piece);
  }
  return joined
    .map((piece) => (typeof piece === 'string' ? piece.trim() : piece))
    .filter((piece) => piece !== '');
}

function widthOf(piece: Piece, lang: Lang): number {
  if (typeof piece === 'string')
    return [...piece].reduce((sum, letter) => sum + (letter > '~' ? 1 : 0.52), 0);
  const frame = 2;
  switch (piece.kind) {
    case 'choice':
      return frame + Math.max(...piece.options.map(({ label }) => widthOf(label[lang], lang)));
    case 'set':
      return piece.options.reduce((sum, { label }) => sum + frame + widthOf(label[lang], lang), 0);
    case 'flag':
      return frame + widthOf(piece.label[lang], lang);
    default:
      return frame;
  }
}

/** An argument as it reads in its sentence; `undefined` stands for its default. */
export function argumentText(param: Param, spelled: unknown, lang: Lang): string {
  const value = spelled ?? param.default;
  switch (param.kind) {
    case 'choice':
      return param.options.find(({ name }) => name === value)?.label[lang] ?? String(value);
    case 'set': {
      const chosen = param.options.filter(({ name }) => Array.isArray(value) && value.includes(name));
      return chosen.map(({ label }) => label[lang]).join(lang === 'ja' ? '・' : ', ') || '—';
    }
    case 'flag':
      return `${value ? '☑' : '☐'} ${param.label[lang]}`;
    default:
      return String(value);
  }
}

/** A block's whole sentence as plain text. An argument that `args` leaves out takes its default. */
export function sentenceText(spec: BlockSpec, args: Record<string, unknown>, lang: Lang): string {
  return pieces(spec, lang)
    .map((piece) => (typeof piece === 'string' ? piece : argumentText(piece, args[piece.name], lang)))
    .join('');
}
