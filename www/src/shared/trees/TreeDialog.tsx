import './driver-card.css';
import { Printer } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { StrategyFile } from '../../base/core';
import { useLater } from '../../base/core/useLater';
import { nameOf, t } from '../../base/i18n';
import { Button, Dialog, Spinner } from '../../base/ui';
import { withoutLayout } from '../blocks/layout';
import { robotName } from '../robots';
import { type Conditions, hasRobots, settingsOf } from '../team/conditions';
import { rulesInWords } from '../team/words';
import { usePrinted } from './printing';
import { HOW_TO_READ, TreeView } from './TreeView';

type Props = {
  /** With the robot that it is driven on, unless that is the standard one. */
  file: StrategyFile;
  /** The rules and the rivals. */
  conditions: Conditions;
  onClose: () => void;
};

const VIEWS = {
  card: { ja: '操縦者のカード', en: 'Driver’s card' },
  tree: { ja: '決定木', en: 'Decision tree' },
};

/** A strategy as a driver's card or as a tree, ready to print. */
export function TreeDialog({ file, conditions, onClose }: Props) {
  const hasCard = hasRobots(file.game);
  const [view, setView] = useState<keyof typeof VIEWS>(hasCard ? 'card' : 'tree');
  const DriverCard = useLater(() => import('./DriverCard')).module?.DriverCard;
  const briefing = useMemo(
    () => ({
      strategy: withoutLayout(file),
      settings: settingsOf({ ...conditions, robot: file.robot }),
      rivals: conditions.rivals,
    }),
    [],
  );
  const robot = hasCard && robotName(file.robot);
  const about = [
    robot && t({ ja: `機体: ${robot}`, en: `Robot: ${robot}` }),
    rulesInWords(file.game, briefing.settings, false),
  ]
    .filter(Boolean)
    .join(' · ');
  const tabs = hasCard && (
    <div class="card-views">
      {(['card', 'tree'] as const).map((name) => (
        <Button key={name} variant="quiet" aria-pressed={name === view} onClick={() => setView(name)}>
          {t(VIEWS[name])}
        </Button>
      ))}
    </div>
  );
  return (
    <Dialog wide title={nameOf(file)} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long page is scrolled by keyboard */}
      <section class="stack tree-reading" tabIndex={0} aria-label={t(VIEWS[view])}>
        {tabs}
        {view === 'tree' ? (
          <Tree file={file} about={about} />
        ) : DriverCard ? (
          <DriverCard briefing={briefing} about={about} />
        ) : (
          <Spinner label={t({ ja: '読み込み中', en: 'Loading' })} />
        )}
      </section>
    </Dialog>
  );
}

function Tree({ file, about }: { file: StrategyFile; about: string }) {
  usePrinted(() => (
    <>
      <header>
        <h2>{nameOf(file)}</h2>
        <p>{about}</p>
        <p>{t(HOW_TO_READ)}</p>
      </header>
      <TreeView file={file} />
    </>
  ));
  return (
    <>
      <div class="row">
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t({ ja: '印刷', en: 'Print' })}
        </Button>
      </div>
      <p class="muted">{t(HOW_TO_READ)}</p>
      <TreeView file={file} />
    </>
  );
}
