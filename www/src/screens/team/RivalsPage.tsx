import { Download, FolderOpen, Plus, Trash2 } from 'lucide-preact';
import { core, type Rivals, type Style } from '../../base/core';
import { t, userText } from '../../base/i18n';
import { href } from '../../base/router';
import { Button, chooseFiles, download, ProblemList, TextInput, toast } from '../../base/ui';
import { useAttempt } from '../../base/ui/useAttempt';
import { RobotSelect } from '../../shared/robots/RobotSelect';
import { changeTeam, ours, team } from '../../shared/team';
import { rivalName } from '../../shared/team/words';
import { Intro } from './Intro';
import { mechanisms } from './mechanisms';
import { choiceOf } from './own';
import { PACES } from './Segments';
import { textOf } from './sharing';

type Rival = Rivals['teams'][number];

const UNKNOWN = { ja: '分からない', en: 'Not known' };

const WEIGHTS = [
  { value: 0.3, name: { ja: '当たりにくい', en: 'Unlikely' } },
  { value: undefined, name: { ja: 'ふつう', en: 'As any other' } },
  { value: 3, name: { ja: '当たりやすい', en: 'Likely' } },
];

/** Stores rivals that the core accepts. Throws their problems. */
function keep({ teams, others }: Rivals): void {
  changeTeam({
    rivals: core.readRivals(JSON.stringify({ teams, others: teams.length > 0 ? others : undefined })),
  });
}

/** The same, with the way back. */
function replace(rivals: Rivals, said: { ja: string; en: string }): void {
  const before = team.peek().rivals;
  keep(rivals);
  toast(said, { action: { label: { ja: '元に戻す', en: 'Undo' }, run: () => keep(before) } });
}

/** The teams that the user has scouted, each as a sketch. */
export function RivalsPage() {
  const { rivals, their_robot } = ours.value;
  const { problems, attempt } = useAttempt();
  const title = t({ ja: 'ライバル', en: 'Rivals' });
  const theirs = t({
    ja: '見本などの相手が乗る機体',
    en: 'The robot that presets drive',
  });

  async function openFile() {
    const [file] = await chooseFiles();
    if (file)
      replace(core.readRivals(await textOf(file)), {
        ja: 'ファイルのライバルに置き換えました',
        en: 'The file’s rivals replace ours',
      });
  }

  return (
    <>
      <Intro title={{ ja: '当日に当たりそうなチーム', en: 'The teams that you may meet' }}>
        {t({
          ja: '何も入れなければ、ありそうな学生チーム数百を相手にします。様子を知っているチームは、分かることだけ入れてください。',
          en: 'Left empty, these are a few hundred plausible student teams. For a team that you have scouted, enter just what you know. ',
        })}
        <a href={href('help', ['robot', 'rivals'])}>{t({ ja: 'くわしく', en: 'More' })}</a>
      </Intro>
      {problems.length > 0 && (
        <div role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
      {rivals.teams.map((rival, index) => (
        <Sketch key={`${index} of ${rivals.teams.length}`} rival={rival} index={index} />
      ))}
      <div class="row">
        <Button
          variant="primary"
          icon={Plus}
          once
          onClick={() =>
            attempt(() => keep({ ...ours.peek().rivals, teams: [...ours.peek().rivals.teams, {}] }))
          }
        >
          {t({ ja: 'ライバルを加える', en: 'Add a rival' })}
        </Button>
        <Button icon={FolderOpen} compact onClick={() => attempt(openFile)}>
          {t({ ja: 'ライバルのファイルを開く', en: 'Open a rivals file' })}
        </Button>
        <Button
          icon={Download}
          compact
          usesFields
          once
          disabled={rivals.teams.length === 0}
          onClick={() => attempt(() => download(core.writeRivals(ours.peek().rivals), title, 'json'))}
        >
          {t({ ja: 'ライバルを書き出す', en: 'Export the rivals' })}
        </Button>
      </div>
      <div class="card team-fields team-wide-fields">
        {rivals.teams.length > 0 && (
          <Pick
            label={t({ ja: 'ここにないチームと当たる割合', en: 'How often you meet other teams' })}
            options={[
              { value: undefined, name: t({ ja: '半分くらい', en: 'About half the time' }) },
              { value: 0, name: t({ ja: '当たらない', en: 'Never' }) },
            ]}
            value={rivals.others}
            onChange={(others) => attempt(() => keep({ ...rivals, others }))}
          />
        )}
        <div class="team-field">
          <span aria-hidden>{theirs}</span>
          <RobotSelect
            label={theirs}
            value={their_robot}
            none={t({ ja: '指定しない（標準機）', en: 'Unset (the standard)' })}
            onChange={(robot) => changeTeam({ their_robot: robot && choiceOf(robot) })}
          />
        </div>
      </div>
    </>
  );
}

function Sketch({ rival, index }: { rival: Rival; index: number }) {
  const { problems, attempt } = useAttempt();
  const name = rivalName(rival, index);
  const change = (part: Rival) =>
    attempt(() => {
      const { rivals } = ours.peek();
      keep({ ...rivals, teams: rivals.teams.with(index, { ...rivals.teams[index], ...part }) });
    });
  const remove = () =>
    attempt(() => {
      // Safari leaves the focus in a field, whose text would reach another team once they have moved.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      const { rivals } = ours.peek();
      replace(
        { ...rivals, teams: rivals.teams.toSpliced(index, 1) },
        { ja: `「${name}」を消しました`, en: `Removed “${name}”` },
      );
    });
  const unknown = { value: undefined, name: t(UNKNOWN) };
  const { has = [], lacks = [] } = rival;
  const listing = (list: string[], mechanism: string, isIn: boolean) => [
    ...list.filter((it) => it !== mechanism),
    ...(isIn ? [mechanism] : []),
  ];

  return (
    <section class="card stack" aria-label={name}>
      <div class="row team-toolbar">
        <TextInput
          class="team-name"
          aria-label={t({ ja: 'チームの名前', en: 'Name of the team' })}
          placeholder={name}
          maxLength={200}
          value={userText(rival.name)}
          onCommit={(text) => change({ name: text.trim() || undefined })}
        />
        <span class="muted team-status">
          {(rival.plans ?? rival.robot) &&
            t({ ja: 'ファイルの機体の数値を使います', en: 'With the robot’s numbers from its file' })}
        </span>
        <Button variant="quiet" icon={Trash2} iconOnly once onClick={remove}>
          {t({ ja: `「${name}」を消す`, en: `Remove “${name}”` })}
        </Button>
      </div>
      <div class="team-fields">
        {!rival.plans && (
          <>
            <Pick
              label={t({ ja: '速さ', en: 'How fast' })}
              options={[unknown, ...PACES.map((it) => ({ ...it, name: t(it.name) }))]}
              value={rival.pace}
              onChange={(pace) => change({ pace })}
            />
            <Pick<Style>
              label={t({ ja: '戦い方', en: 'Style' })}
              options={[unknown, ...core.rivalStyles().map((it) => ({ value: it.name, name: t(it.label) }))]}
              value={rival.style}
              onChange={(style) => change({ style })}
            />
            {mechanisms().map(({ name, doing }) => (
              <Pick
                key={name}
                label={t(doing)}
                options={[
                  unknown,
                  { value: true, name: t({ ja: 'できる', en: 'Yes' }) },
                  { value: false, name: t({ ja: 'できない', en: 'No' }) },
                ]}
                value={has.includes(name) || (lacks.includes(name) ? false : undefined)}
                onChange={(can) =>
                  change({
                    has: listing(has, name, can === true),
                    lacks: listing(lacks, name, can === false),
                  })
                }
              />
            ))}
          </>
        )}
        <Pick
          label={t({ ja: '当たりやすさ', en: 'Chance to meet' })}
          options={WEIGHTS.map((it) => ({ ...it, name: t(it.name) }))}
          value={rival.weight}
          onChange={(weight) => change({ weight })}
        />
      </div>
      {problems.length > 0 && (
        <div role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
    </section>
  );
}

type PickProps<Value> = {
  label: string;
  options: { value: Value | undefined; name: string }[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
};

/** A value that came in a file and is none of the options is shown as it is. */
function Pick<Value>({ label, options, value, onChange }: PickProps<Value>) {
  const all = options.some((it) => it.value === value)
    ? options
    : [...options, { value, name: String(value) }];
  const at = all.findIndex((it) => it.value === value);
  return (
    <label class="team-field">
      <span>{label}</span>
      <select
        value={at}
        onChange={({ currentTarget: menu }) => {
          const chosen = all[menu.selectedIndex]?.value;
          // It may yet be refused.
          menu.selectedIndex = at;
          onChange(chosen);
        }}
      >
        {all.map(({ name }, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
