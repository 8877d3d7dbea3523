import { t } from '../../base/i18n';
import { href } from '../../base/router';
import { catalogue } from '../../shared/game';
import { ownSettings, rememberSettings } from '../../shared/settings';
import { Rules } from '../../shared/settings/SettingsDialog';
import { checkedSettings } from '../../shared/settings/settings';
import { Intro } from './Intro';

export function RuleOptions() {
  const settings = ownSettings.value;
  return (
    <div class="stack robots-narrow">
      <Intro title={{ ja: 'ルールの設定', en: 'Rule options' }}>
        {t({
          ja: 'ここでの選択は、試合にも評価にも使われます。',
          en: 'What you choose here holds for every match and evaluation. ',
        })}
        <a href={href('help', ['rules'])}>{t({ ja: 'ルールを読む', en: 'Read the rules' })}</a>
      </Intro>
      <div class="card">
        <Rules
          value={settings.rules}
          onChange={(rules) =>
            rememberSettings(checkedSettings(catalogue.value.game, { ...settings, rules }))
          }
        />
      </div>
    </div>
  );
}
