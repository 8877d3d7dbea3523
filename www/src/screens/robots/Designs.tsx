import { signal } from '@preact/signals';
import { t } from '../../base/i18n';
import { href } from '../../base/router';
import { Button } from '../../base/ui';
import { catalogue } from '../../shared/game';
import { designs } from '../../shared/robots';
import { type DesignFilter, filtered, functionsOf, type Level, levelOf } from './designFilter';
import { Intro } from './Intro';
import { UseMenu } from './UseMenu';

const LEVELS = {
  dropped: { mark: '−', tone: 'worse', words: { ja: '捨てる', en: 'dropped' } },
  kept: { mark: '', tone: 'standard', words: { ja: 'そのまま', en: 'as it is' } },
  boosted: { mark: '+', tone: 'better', words: { ja: '強化', en: 'boosted' } },
};

const filter = signal<DesignFilter>({});

export function Designs() {
  const all = designs.value;
  const shown = filtered(all, filter.value);
  const functions = functionsOf(catalogue.value);
  return (
    <>
      <Intro title={{ ja: `${all.length} の設計`, en: `The ${all.length} designs` }}>
        {t({
          ja: '何もかもは作れません。標準機から機能を捨て、そのぶんほかの機能を強化した機体です。',
          en: 'No team builds everything. Each is the standard robot with some functions dropped, and others boosted in return. ',
        })}
        <a href={href('help', ['robot', 'designs'])}>{t({ ja: '強化の効果', en: 'What a boost does' })}</a>
      </Intro>
      <div class="card robots-fields">
        {functions.map(({ name, label, levels }) => (
          <label key={name}>
            <span>{t(label)}</span>
            <select
              value={filter.value[name] ?? ''}
              onChange={({ currentTarget }) => {
                filter.value = {
                  ...filter.value,
                  [name]: (currentTarget.value || undefined) as Level | undefined,
                };
              }}
            >
              <option value="">{t({ ja: 'どれでも', en: 'any' })}</option>
              {levels.map((level) => (
                <option key={level} value={level}>
                  {t(LEVELS[level].words)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <div class="row robots-count">
        <span role="status">
          {t({ ja: `${all.length} 件中 ${shown.length} 件`, en: `${shown.length} of ${all.length} designs` })}
        </span>
        {shown.length < all.length && (
          <Button
            variant="quiet"
            onClick={() => {
              filter.value = {};
            }}
          >
            {t({ ja: 'すべて表示', en: 'Show all' })}
          </Button>
        )}
      </div>
      <ul class="robots-designs">
        {shown.map((design) => (
          <li key={design.number}>
            <span class="muted numeric">{design.number}</span>
            <span class="robots-changes">
              {design.without.length === 0 && t(design.title)}
              {(['dropped', 'boosted'] as const).map((level) => (
                <span key={level}>
                  {functions
                    .filter(({ name }) => levelOf(design, name) === level)
                    .map(({ name, label }) => (
                      <span key={name} class={`robots-chip robots-${LEVELS[level].tone}`}>
                        {LEVELS[level].mark + t(label)}
                      </span>
                    ))}
                </span>
              ))}
            </span>
            <UseMenu
              robot={design.name}
              label={t({ ja: `「${design.title.ja}」を使う`, en: `Use ${design.title.en}` })}
              iconOnly
            />
          </li>
        ))}
      </ul>
    </>
  );
}
