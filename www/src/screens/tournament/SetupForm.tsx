import { Play } from 'lucide-preact';
import type { Sprt } from '../../base/core';
import { t } from '../../base/i18n';
import { Button, Notice, ProblemList } from '../../base/ui';
import { Check } from '../../base/ui/Checklist';
import { NumberField } from '../../base/ui/NumberField';
import { TeamLine } from '../../shared/team/TeamLine';
import { Entrants } from './Entrants';
import { into, MethodFields, SelectField } from './Fields';
import type { Setup } from './setup';
import type { Tournaments } from './state';
import { FORMATS, FROM_DATABASE } from './words';

const MOST_ROUNDS = 500_000;
const MOST_ENTRANTS = 300;

/** The format, the entrants and the rating system. */
export function SetupForm({ tournaments }: { tournaments: Tournaments }) {
  const { setup } = tournaments;
  const format = setup.format.value;

  return (
    <section class="card tournament-form" aria-label={t({ ja: '大会の設定', en: 'Setup' })} data-fields>
      <div class="tournament-fields">
        <SelectField
          label={{ ja: '形式', en: 'Format' }}
          options={FORMATS}
          value={format}
          onChange={into(setup.format)}
        />
        <NumberField
          class="tournament-field"
          key={format}
          label={FORMATS[format].rounds}
          value={setup.rounds.value[format]}
          min={1}
          max={MOST_ROUNDS}
          integer
          onCommit={(rounds) => into(setup.rounds)({ ...setup.rounds.value, [format]: rounds })}
        />
      </div>
      <p class="muted">{t(FORMATS[format].about)}</p>
      {format === 'cup' && <CupFields setup={setup} />}
      {format === 'sprt' && <TestFields setup={setup} />}
      <Entrants tournaments={tournaments} />
      <details>
        <summary>{t({ ja: 'レーティングとシード', en: 'Ratings and seed' })}</summary>
        <div class="tournament-form">
          <MethodFields method={setup.method} />
          {format !== 'sprt' && (
            <Check
              label={t(FROM_DATABASE)}
              checked={setup.fromDatabase.value}
              onChange={into(setup.fromDatabase)}
            />
          )}
          <div class="tournament-fields">
            <NumberField
              class="tournament-field"
              label={{ ja: 'シード', en: 'Seed' }}
              value={setup.seed.value}
              min={0}
              max={Number.MAX_SAFE_INTEGER}
              integer
              onCommit={into(setup.seed)}
            />
          </div>
        </div>
      </details>
      {setup.kind.value === 'strategies' && <TeamLine />}
      {setup.form.unsaved && (
        <Notice tone="warning">
          {t({
            ja: 'この設定はブラウザに保存できていません。ページを閉じると、加えたファイルなどは元に戻ります。',
            en: 'The browser is not keeping this setup. Added files and other changes last until you close the page.',
          })}
        </Notice>
      )}
      {tournaments.problems.value.length > 0 && (
        <Notice tone="error" onDismiss={() => into(tournaments.problems)([])}>
          <ProblemList problems={tournaments.problems.value} />
        </Notice>
      )}
      <Button variant="primary" icon={Play} usesFields once onClick={() => void tournaments.start()}>
        {t({ ja: '大会を始める', en: 'Start the tournament' })}
      </Button>
    </section>
  );
}

function CupFields({ setup }: { setup: Setup }) {
  const range = { min: 1, max: MOST_ENTRANTS, integer: true };
  return (
    <div class="tournament-fields">
      <NumberField
        class="tournament-field"
        label={{ ja: '予選の組の数', en: 'Groups' }}
        value={setup.groups.value}
        {...range}
        onCommit={into(setup.ownGroups)}
      />
      <NumberField
        class="tournament-field"
        label={{ ja: '各組から勝ち上がる数', en: 'Advancing from each' }}
        value={setup.advance.value}
        {...range}
        onCommit={into(setup.advance)}
      />
    </div>
  );
}

function TestFields({ setup }: { setup: Setup }) {
  const field = (key: keyof Sprt, min: number, max: number) => ({
    min,
    max,
    value: setup.test.value[key],
    onCommit: (value: number) => into(setup.test)({ ...setup.test.value, [key]: value }),
  });
  return (
    <>
      <div class="tournament-fields">
        <NumberField
          class="tournament-field"
          label={{ ja: '強くないとみる差（elo0）', en: 'No gain (elo0)' }}
          {...field('elo0', -1000, 1000)}
        />
        <NumberField
          class="tournament-field"
          label={{ ja: '強いとみる差（elo1）', en: 'A gain (elo1)' }}
          {...field('elo1', -1000, 1000)}
        />
      </div>
      <div class="tournament-fields">
        <NumberField
          class="tournament-field"
          label={{ ja: '誤って認める率（α）', en: 'False passes (α)' }}
          {...field('alpha', 0.001, 0.49)}
        />
        <NumberField
          class="tournament-field"
          label={{ ja: '見逃す率（β）', en: 'False fails (β)' }}
          {...field('beta', 0.001, 0.49)}
        />
      </div>
    </>
  );
}
