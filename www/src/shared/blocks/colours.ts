import type { Catalogue } from '../../base/core';

/** The colours of the language's own blocks; a game's blocks take their shelf's. */
export const COLOURS = {
  hat: '#3d4a63',
  branch: '#b45f06',
  memory: '#8a5a2b',
  condition: '#35803f',
  value: '#1f7a8c',
  combination: '#5f6b85',
  unknown: '#6b7280',
} as const;

const READABLE_CONTRAST = 4.5;

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** `colour` (`#rrggbb`) with each channel scaled by `factor`, from 0 to 1. */
export function shade(colour: string, factor: number): string {
  const digits = channels(colour).map((channel) => Math.round(channel * factor).toString(16));
  return `#${digits.map((pair) => pair.padStart(2, '0')).join('')}`;
}

/** The WCAG contrast ratio of white text on `colour`. */
export function contrastWithWhite(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((channel) => {
    const level = channel / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** A shelf's colour, darkened where white words would be hard to read on it. */
export function shelfColour(catalogue: Pick<Catalogue, 'shelves'>, shelf: string): string {
  let colour = catalogue.shelves.find(({ name }) => name === shelf)?.colour ?? COLOURS.unknown;
  while (contrastWithWhite(colour) < READABLE_CONTRAST) colour = shade(colour, 0.97);
  return colour;
}
