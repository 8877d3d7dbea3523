import { type Settings, small } from '.';

/** The settings that replay what version `model` of the simulation played, if that is an earlier one. */
export function asOf(model: number, settings: Settings = {}): Settings {
  return model >= 1 && model < small.version().model ? { model, ...settings } : settings;
}
