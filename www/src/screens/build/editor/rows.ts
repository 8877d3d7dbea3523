import type { Lang, Param, Text } from '../../../base/core';
import type { BlockSpec } from '../../../shared/blocks/draft';

/** About how many full-width characters a model's name has. */
const USUAL_NAME_WIDTH = 10;

/** Words, or the place of an argument. */
export type Piece = string | Param;

/** A block's sentence in reading order. An argument that it does not mention comes last, labelled. */
function pieces(spec: BlockSpec, lang: Lang): Piece[] {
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

/** The sentence broken into rows of at most `most` full-width characters, where it can be. */
export function rows(spec: BlockSpec, lang: Lang, most: number): Piece[][] {
  const width = (run: Piece[]) => run.reduce((sum, piece) => sum + widthOf(piece, lang), 0);
  const lines: Piece[][] = [];
  for (const phrase of phrases(pieces(spec, lang))) {
    const words = (piece: Piece): Piece[] =>
      typeof piece === 'string' ? piece.split(/(?<=[ 、])/) : [piece];
    const runs = width(phrase) <= most ? [phrase] : phrase.flatMap(words).map((word) => [word]);
    for (const run of runs) {
      const line = lines.at(-1);
      if (line && width(line) + width(run) <= most) line.push(...run);
      else lines.push(run);
    }
  }
  return lines.map(joinWords).filter((line) => line.length > 0);
}

/** What should stay on one row: an argument with the particle or unit after it, up to a comma. */
function phrases(sentence: Piece[]): Piece[][] {
  const found: Piece[][] = [[]];
  for (const piece of sentence) {
    if (typeof piece === 'string') {
      const [tail = '', ...clauses] = piece.split(/(?<=、|, )/);
      found.at(-1)?.push(tail);
      found.push(...clauses.map((clause) => [clause]));
    } else {
      found.push([piece]);
    }
  }
  return found;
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
  const labels = ({ options }: { options: { label: Text }[] }) =>
    options.reduce((sum, { label }) => sum + widthOf(label[lang], lang), 0);
  switch (piece.kind) {
    case 'choice':
      return frame + labels(piece) / piece.options.length;
    case 'model':
      return frame + (piece.options.length > 0 ? labels(piece) / piece.options.length : USUAL_NAME_WIDTH);
    case 'set':
      return frame * piece.options.length + labels(piece);
    case 'flag':
      return frame + widthOf(piece.label[lang], lang);
    default:
      return frame;
  }
}
