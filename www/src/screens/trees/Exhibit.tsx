import { Blocks, ChartBar, CirclePlay, Download, Printer } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { SearchRequest, StrategyFile } from '../../base/core';
import { reasonOf } from '../../base/core/problems';
import { t, userText } from '../../base/i18n';
import { Button, toast } from '../../base/ui';
import { catalogue } from '../../shared/game';
import { exportStrategy } from '../../shared/library/files';
import { sizeOf } from '../../shared/library/labels';
import { robotName } from '../../shared/robots';
import { TreeDialog } from '../../shared/trees/TreeDialog';
import { TreeView } from '../../shared/trees/TreeView';
import { toBuild, toEvaluate, toMatch, withRobot } from './handOver';
import { Record, type Results } from './Record';

type Props = {
  file: StrategyFile;
  /** The search in this browser that found it. */
  from?: SearchRequest;
  record?: Results;
  children?: ComponentChildren;
};

/** A tree with its robot and its results, and the ways to other screens. */
export function Exhibit({ file: found, from, record, children }: Props) {
  const file = useMemo(() => withRobot(found, from), [found, from]);
  const [printing, setPrinting] = useState(false);
  const commands = [
    { label: { ja: '試合する', en: 'Play a match' }, icon: CirclePlay, run: () => toMatch(file, from) },
    { label: { ja: '評価する', en: 'Evaluate' }, icon: ChartBar, run: () => toEvaluate(file) },
    { label: { ja: 'ブロックで開く', en: 'Open as blocks' }, icon: Blocks, run: () => toBuild(file, from) },
    { label: { ja: 'カード', en: 'Card' }, icon: Printer, run: () => setPrinting(true) },
    {
      label: { ja: '書き出す', en: 'Export' },
      icon: Download,
      run: () => exportStrategy(file).catch((thrown) => toast(reasonOf(thrown), { tone: 'error' })),
    },
  ];
  const robot = catalogue.value.robot.length > 0 && robotName(file.robot);
  // The notes of what was found here only repeat its results.
  const notes = !from && userText(file.notes);
  return (
    <div class="trees-exhibit">
      <div class="row trees-commands">
        {commands.map(({ label, icon, run }) => (
          <Button key={label.en} icon={icon} once onClick={run}>
            {t(label)}
          </Button>
        ))}
      </div>
      <div class="stack trees-facts">
        <p>
          {robot && <b>{t({ ja: `機体: ${robot} · `, en: `Robot: ${robot} · ` })}</b>}
          <span class="trees-size">{t(sizeOf(file))}</span>
        </p>
        {children}
        {record && <Record {...record} />}
        {notes && <p class="muted trees-notes">{notes}</p>}
      </div>
      <TreeView file={file} />
      {printing && <TreeDialog file={file} onClose={() => setPrinting(false)} />}
    </div>
  );
}
