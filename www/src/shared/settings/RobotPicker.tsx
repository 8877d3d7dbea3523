import { Download, FolderOpen } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import { core, type RobotRef, type Side } from '../../base/core';
import { fileOf } from '../../base/core/documents';
import { t } from '../../base/i18n';
import { Button, chooseFiles, download, ProblemList, TextInput } from '../../base/ui';
import { stemOf } from '../../base/ui/files';
import { ParamForm } from '../../base/ui/ParamForm';
import { SideMark } from '../../base/ui/SideMark';
import { useAttempt } from '../../base/ui/useAttempt';
import { catalogue } from '../game';
import { readDocument } from '../library/files';
import { ADJUSTED, builtinRobots, exampleDesign, inFull, robotName, strategysOwn } from '../robots';
import { RobotSelect } from '../robots/RobotSelect';

type Props = {
  side: Side;
  value: RobotRef | undefined;
  /** The robot of the strategy on this side, where there is just one. */
  own?: { robot?: RobotRef };
  /** May throw problems, which are then shown. */
  onChange: (robot: RobotRef | undefined) => void;
};

const LABELS = { red: { ja: '赤の機体', en: 'Red robot' }, blue: { ja: '青の機体', en: 'Blue robot' } };

/** One side's robot: the strategy's own, a listed one, a design typed in, a file, or numbers typed in. */
export function RobotPicker({ side, value, own, onChange }: Props) {
  const id = useId();
  const { problems, attempt } = useAttempt();
  const [naming, setNaming] = useState(false);
  const design = typeof value === 'string' && !builtinRobots().some(({ id }) => id === value) ? value : '';
  const playing = value ?? own?.robot;

  function choose(robot: RobotRef | undefined) {
    setNaming(false);
    void attempt(() => onChange(robot));
  }

  async function openFile() {
    const [file] = await chooseFiles();
    if (!file) return;
    const robot = fileOf('robot', await readDocument(file));
    onChange({ ...robot, name: robot.name || stemOf(file.name) });
    setNaming(false);
  }

  const exportFile = () =>
    download(core.writeFile({ kind: 'robot', file: inFull(playing) }), robotName(playing), 'json');

  return (
    <div class="settings-robot">
      <div class="settings-line">
        <SideMark side={side} />
        <RobotSelect
          label={t(LABELS[side])}
          value={value}
          none={strategysOwn(own)}
          onChange={choose}
          other={
            exampleDesign()
              ? {
                  label: t({ ja: '設計を入力する…', en: 'Type a design…' }),
                  chosen: naming,
                  onSelect: () => setNaming(true),
                }
              : undefined
          }
        />
        <Button icon={FolderOpen} iconOnly onClick={() => attempt(openFile)}>
          {t({ ja: `${LABELS[side].ja}のファイルを開く`, en: `${LABELS[side].en}: open a file` })}
        </Button>
        <Button icon={Download} iconOnly onClick={() => attempt(exportFile)}>
          {t({ ja: `${LABELS[side].ja}を書き出す`, en: `${LABELS[side].en}: export` })}
        </Button>
      </div>
      {naming && (
        <div class="settings-design">
          <TextInput
            value={design}
            placeholder={exampleDesign()}
            maxLength={200}
            aria-label={t({ ja: `${LABELS[side].ja}の設計`, en: `${LABELS[side].en}: design` })}
            aria-describedby={id}
            onCommit={(text) => attempt(() => onChange(text.trim() || undefined))}
          />
          <p id={id} class="muted">
            {t({
              ja: `あきらめる機能に −、強くする機能に + を付けます（例: ${exampleDesign()}）。`,
              en: `Put - before what it gives up and + before what it does better, as in ${exampleDesign()}.`,
            })}
          </p>
        </div>
      )}
      {problems.length > 0 && (
        <div class="settings-problems" role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
      <Numbers robot={playing} onChange={choose} />
    </div>
  );
}

function Numbers({ robot, onChange }: { robot: RobotRef | undefined; onChange: (robot: RobotRef) => void }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t({ ja: '数値を見る・変える', en: 'See or change its numbers' })}</summary>
      {open && (
        <ParamForm
          params={catalogue.value.robot}
          values={inFull(robot)}
          onChange={(changed) => onChange({ ...changed, name: ADJUSTED })}
        />
      )}
    </details>
  );
}
