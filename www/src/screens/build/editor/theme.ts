import * as Blockly from 'blockly/core';
import type { Catalogue } from '../../../base/core';
import { COLOURS, shade, shelfColour } from '../../../shared/blocks/colours';

function style(colour: string, hat = '') {
  return {
    colourPrimary: colour,
    colourSecondary: shade(colour, 0.9),
    colourTertiary: shade(colour, 0.72),
    hat,
  };
}

/** The blocks' colours and font. All that differs between light and dark is in the stylesheets. */
export function theme(catalogue: Catalogue, fontFamily: string): Blockly.Theme {
  const shelves = catalogue.shelves.map(({ name }) => [`shelf_${name}`, style(shelfColour(catalogue, name))]);
  const made = new Blockly.Theme('sakusen', {
    ...Object.fromEntries(shelves),
    hat: style(COLOURS.hat, 'cap'),
    branch: style(COLOURS.branch),
    memory: style(COLOURS.memory),
    condition: style(COLOURS.condition),
    junction: style(shade(COLOURS.condition, 0.85)),
    value: style(COLOURS.value),
    fold: style(COLOURS.hat),
    unknown: style(COLOURS.unknown),
  });
  made.setFontStyle({ family: fontFamily, weight: '600', size: 12 });
  made.setComponentStyle('insertionMarkerColour', '#808a9d');
  made.setComponentStyle('insertionMarkerOpacity', 0.45);
  return made;
}

const RESIZE_GRIP = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12"><path d="M11 3 3 11M11 7 7 11" stroke="gray"/></svg>`;

/**
 * Blockly appends a file name to this. Of its media only the grip of a comment is ever shown
 * (the stylesheets draw the rest), so every name is made a fragment of that one picture, and nothing
 * is fetched from anywhere.
 */
export const MEDIA = `data:image/svg+xml,${encodeURIComponent(RESIZE_GRIP)}#`;

/** A shelf's tab, which hands its colour to `toolbox.css` in place of Blockly's coloured border. */
class ShelfTab extends Blockly.ToolboxCategory {
  protected override addColourBorder_(colour: string) {
    this.rowDiv_?.style.setProperty('--shelf', colour);
  }
}

Blockly.registry.register(
  Blockly.registry.Type.TOOLBOX_ITEM,
  Blockly.ToolboxCategory.registrationName,
  ShelfTab,
  true,
);
