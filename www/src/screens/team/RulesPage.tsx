import { Download, FolderOpen } from 'lucide-preact';
import { useId } from 'preact/hooks';
import { core, type RulesFile } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { t } from '../../base/i18n';
import { href } from '../../base/router';
import { Button, chooseFiles, download, ProblemList } from '../../base/ui';
import { ParamForm } from '../../base/ui/ParamForm';
import { useAttempt } from '../../base/ui/useAttempt';
import { readDocument } from '../../shared/library/files';
import { changeTeam, ours } from '../../shared/team';
import { checkedSettings, hasRobots, openRuleOf, ruleOptions } from '../../shared/team/conditions';
import { inPercent, VARIATION } from '../../shared/team/words';
import { Intro } from './Intro';
import { Segments } from './Segments';

const VARIATIONS = [0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5];

/** Our reading of the rules, each option with its explanation, and their file. */
export function RulesPage() {
  const { game, rules: chosen } = ours.value;
  const { problems, attempt } = useAttempt();
  const rules: RulesFile = chosen ?? { format: 'sakusen-rules', version: 1, game };
  const open = openRuleOf(game, rules);
  const keep = (next: RulesFile) => changeTeam({ rules: checkedSettings(game, { rules: next }).rules });

  async function openFile() {
    const [file] = await chooseFiles();
    if (file) keep(fileOf('rules', await readDocument(file)));
  }

  const exportFile = () =>
    download(core.writeFile({ kind: 'rules', file: rules }), t({ ja: 'ルール', en: 'Rules' }), 'json');

  return (
    <div class="stack team-narrow">
      <Intro title={{ ja: 'ルールの読み方', en: 'How we read the rules' }}>
        {t({
          ja: 'ここでの選択は、試合にも評価にも探索にも使われます。',
          en: 'What you choose here holds for every match, evaluation and search. ',
        })}
        <a href={href('help', ['rules'])}>{t({ ja: 'ルールを読む', en: 'Read the rules' })}</a>
      </Intro>
      {problems.length > 0 && (
        <div role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
      {open && (
        <section class="card stack">
          <Segments
            label={t(open.rule.label)}
            options={[
              {
                value: undefined,
                name: t({ ja: 'まだ分からない（両方で計算）', en: 'Not known yet (both)' }),
              },
              ...open.rule.options.map(({ name, label }) => ({ value: name, name: t(label) })),
            ]}
            value={open.chosen?.name}
            onChange={(name) => attempt(() => keep({ ...rules, [open.rule.name]: name }))}
          />
          {open.rule.help && <p class="muted">{t(open.rule.help)}</p>}
        </section>
      )}
      <div class="card">
        <ParamForm
          params={ruleOptions(game).filter((it) => !it.open)}
          values={rules}
          onChange={(changed) => attempt(() => keep(changed))}
        />
        {hasRobots(game) && <Variation />}
      </div>
      <div class="row">
        <Button icon={FolderOpen} onClick={() => attempt(openFile)}>
          {t({ ja: 'ルールのファイルを開く', en: 'Open a rules file' })}
        </Button>
        <Button icon={Download} usesFields once onClick={() => attempt(exportFile)}>
          {t({ ja: 'ルールを書き出す', en: 'Export the rules' })}
        </Button>
      </div>
    </div>
  );
}

function Variation() {
  const id = useId();
  const { variation } = ours.value;
  const choices = [...new Set([...VARIATIONS, variation ?? 0])].sort((a, b) => a - b);
  return (
    <div class="param team-variation">
      <div class="param-words">
        <label for={id}>{t(VARIATION)}</label>
        <p class="muted">
          {t({
            ja: '試合ごとの調子の幅を、すべての機体でそろえたいときに選びます。',
            en: 'Gives every robot the same range within which its speeds and times shift from match to match.',
          })}
        </p>
      </div>
      <div class="param-control">
        <select
          id={id}
          value={String(variation ?? '')}
          onChange={({ currentTarget: { value } }) =>
            changeTeam({ variation: value ? Number(value) : undefined })
          }
        >
          <option value="">{t({ ja: '機体の値のまま', en: 'Each robot’s own' })}</option>
          {choices.map((choice) => (
            <option key={choice} value={String(choice)}>
              {choice === 0 ? t({ ja: 'なし', en: 'None' }) : `±${inPercent(choice)}%`}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
