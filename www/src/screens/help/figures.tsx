import type { ComponentType } from 'preact';
import { core } from '../../base/core';
import { lang, nameOf, t } from '../../base/i18n';
import { catalogue, presets } from '../../shared/game';
import { keyCap, SHORTCUTS } from '../../shared/shortcuts';
import { OfflineStatus, Signature, StorageStatus } from './device';
import { BlockCards, Combinations, ParamEntries, Quantities } from './reference';
import { Walkthrough } from './Walkthrough';

/** The parts of the help that are made from the game's catalogue and presets, by their `::name`. */
export const FIGURES: Record<string, ComponentType> = {
  walkthrough: Walkthrough,
  blocks: BlockCards,
  combinations: Combinations,
  quantities: Quantities,
  'rule-options': () => <ParamEntries params={catalogue.value.rules} />,
  'robot-numbers': () => <ParamEntries params={catalogue.value.robot} />,
  'example-file': ExampleFile,
  'match-keys': MatchKeys,
  'offline-status': OfflineStatus,
  'storage-status': StorageStatus,
  signature: Signature,
  version: Version,
};

function ExampleFile() {
  const file = presets.value[0]?.file;
  if (!file) return null;
  const plain = { ...file, name: nameOf(file, lang.value), notes: undefined };
  return <pre class="help-code">{core.writeFile({ kind: 'strategy', file: plain })}</pre>;
}

function MatchKeys() {
  return (
    <div class="help-prose">
      <table>
        <thead>
          <tr>
            <th>{t({ ja: 'キー', en: 'Key' })}</th>
            <th>{t({ ja: 'すること', en: 'What it does' })}</th>
          </tr>
        </thead>
        <tbody>
          {Object.values(SHORTCUTS).map(({ keys, label }) => (
            <tr key={label.en}>
              <td>{keys.map((key, index) => [index > 0 && ' / ', <kbd key={key}>{keyCap(key)}</kbd>])}</td>
              <td>{t(label)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Version() {
  const { app, model } = core.version();
  return (
    <p class="muted">
      {t({ ja: `バージョン ${app}（計算モデル ${model}）`, en: `Version ${app} (model ${model})` })}
    </p>
  );
}
