import './exhibit.css';
import { Blocks, ChartBar, CirclePlay, Download, Printer } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { core, type StrategyFile } from '../../base/core';
import { reasonOf } from '../../base/core/problems';
import { t } from '../../base/i18n';
import { href, navigate } from '../../base/router';
import { Button, toast } from '../../base/ui';
import { forEvaluate, forMatch, openInBuild, openMatch, visitFor } from '../handover';
import { exportStrategy } from '../library/files';
import { sizeOf } from '../library/labels';
import { robotName } from '../robots';
import { ours } from '../team';
import type { Basis } from '../team/basis';
import { type Conditions, settingsOf } from '../team/conditions';
import { TreeDialog } from './TreeDialog';
import { TreeView } from './TreeView';

type Props = {
  /** With the robot that it was made for, if that matters. */
  file: StrategyFile;
  /** What the search that found it played under. Without one it comes with the app. */
  basis?: Basis;
  /** The conditions of the link that brought it. */
  visit?: Conditions;
  children?: ComponentChildren;
};

/** A plan with its robot and its results, and the ways to other screens. */
export function Exhibit({ file, basis, visit: brought, children }: Props) {
  const [printing, setPrinting] = useState(false);
  const visit = () => (brought ? { ...brought, robot: file.robot } : visitFor(file));

  function play() {
    const [only, another] = basis?.opponents ?? [];
    const conditions = visit();
    if (basis && only && !another) {
      const settings = { ...basis.settings, red_robot: file.robot };
      openMatch({ red: file, blue: only, seed: 0, settings }, 0, { us: 'red' });
    } else if (conditions) {
      const settings = { ...settingsOf(conditions), rules: basis?.settings.rules ?? conditions.rules };
      const blue = core.drawRival(conditions.rivals, settings, Math.random());
      openMatch({ red: file, blue, seed: 0, settings }, 0, { us: 'red' });
    } else {
      forMatch.leave({ own: { from: 'file', file } });
      navigate(href('match'));
    }
  }

  function evaluate() {
    forEvaluate.leave({ subject: { from: 'file', file }, visit: visit() });
    navigate(href('evaluate'));
  }

  const commands = [
    { label: { ja: '試合する', en: 'Play a match' }, icon: CirclePlay, run: play },
    { label: { ja: '評価する', en: 'Evaluate' }, icon: ChartBar, run: evaluate },
    { label: { ja: 'カード', en: 'Card' }, icon: Printer, run: () => setPrinting(true) },
    {
      label: { ja: '書き出す', en: 'Export' },
      icon: Download,
      run: () => exportStrategy(file).catch((thrown) => toast(reasonOf(thrown), { tone: 'error' })),
    },
  ];
  // What a search here found is stored at once, since the next search replaces it.
  const open = () => openInBuild(file, { keep: basis !== undefined && !brought, visit: visit() });
  const robot = file.robot && robotName(file.robot);
  return (
    <div class="trees-exhibit">
      <div class="row trees-commands">
        <Button variant="primary" icon={Blocks} once onClick={open}>
          {t({ ja: 'ブロックで開く', en: 'Open as blocks' })}
        </Button>
        {commands.map(({ label, icon, run }) => (
          <Button key={label.en} icon={icon} compact once onClick={run}>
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
      </div>
      <TreeView file={file} />
      {printing && (
        <TreeDialog
          file={file}
          conditions={{ ...(brought ?? ours.value), ...(basis && { rules: basis.settings.rules }) }}
          onClose={() => setPrinting(false)}
        />
      )}
    </div>
  );
}
