import { Pause, Play, RotateCcw } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from '../../../base/i18n';
import { grouped } from '../../../base/i18n/figures';
import { Button, Progress } from '../../../base/ui';
import { Confirm } from '../../../base/ui/Confirm';
import { CountField } from '../../../base/ui/NumberField';
import { fractionOf } from '../../../shared/work/driver';
import { duration } from '../words';
import type { Phase } from './run';
import { progressOf } from './run';
import type { Snapshot } from './stored';
import type { Trainer } from './trainers';

const MOST_GAMES = 100_000_000;

/** The plan, the one button that starts, stops or goes on, and how far the training has come. */
export function Controls({ trainer }: { trainer: Trainer }) {
  const { run, games } = trainer;
  const [restarting, setRestarting] = useState(false);
  const [snapshot, phase] = [run.snapshot.value, run.phase.value];
  const { label, icon, act } = mainCommand(trainer, snapshot, phase);
  const isResting = phase === 'resting';
  return (
    <div class="row learn-controls">
      <Button variant={isResting ? 'primary' : 'plain'} class="learn-go" icon={icon} usesFields onClick={act}>
        {t(label)}
      </Button>
      {isResting && !snapshot && <PlanFields trainer={trainer} />}
      {isResting && snapshot?.progress.finished && (
        <CountField
          class="learn-field"
          label={{ ja: '追加する対局', en: 'More games' }}
          of={games}
          min={1}
          max={MOST_GAMES}
        />
      )}
      {snapshot && <Status snapshot={snapshot} phase={phase} />}
      {isResting && snapshot && (
        <Button variant="quiet" icon={RotateCcw} onClick={() => setRestarting(true)}>
          {t({ ja: 'はじめから', en: 'Start over' })}
        </Button>
      )}
      {restarting && <RestartDialog trainer={trainer} onClose={() => setRestarting(false)} />}
    </div>
  );
}

function start({ run, game, learner, games, seed }: Trainer): void {
  void run.start({ game, learner, games: games.peek(), seed: seed.peek() });
}

function mainCommand(trainer: Trainer, snapshot: Snapshot | null, phase: Phase) {
  const { run } = trainer;
  if (phase !== 'resting') return { label: { ja: '止める', en: 'Stop' }, icon: Pause, act: () => run.stop() };
  if (!snapshot) return { label: { ja: '学習する', en: 'Train' }, icon: Play, act: () => start(trainer) };
  const { finished, games } = snapshot.progress;
  if (!finished) return { label: { ja: '続ける', en: 'Go on' }, icon: Play, act: () => void run.goOn() };
  const act = () => void run.goOn(games + trainer.games.peek());
  return { label: { ja: 'もっと学習する', en: 'Train more' }, icon: Play, act };
}

function PlanFields({ trainer: { games, seed } }: { trainer: Trainer }) {
  return (
    <>
      <CountField
        class="learn-field"
        label={{ ja: '自分との対局', en: 'Games of self-play' }}
        of={games}
        min={1}
        max={MOST_GAMES}
      />
      <CountField
        class="learn-field"
        label={{ ja: 'シード', en: 'Seed' }}
        of={seed}
        min={0}
        max={Number.MAX_SAFE_INTEGER}
      />
    </>
  );
}

function Status({ snapshot, phase }: { snapshot: Snapshot; phase: Phase }) {
  const { progress, ms } = snapshot;
  const { games, plan, finished } = progress;
  const state = {
    training: finished
      ? { ja: '強さを測っています…', en: 'Measuring…' }
      : { ja: '学習しています…', en: 'Training…' },
    stopping: { ja: '止めています…', en: 'Stopping…' },
    resting: finished
      ? { ja: '学習が終わりました', en: 'Finished' }
      : { ja: '止まっています', en: 'Stopped' },
  }[phase];
  const count = finished ? grouped(games) : `${grouped(games)} / ${grouped(plan.games)}`;
  return (
    <div class="learn-status">
      <b role="status">{t(state)}</b>
      <span class="muted numeric">
        {t({ ja: `${count} 局 · シード ${plan.seed}`, en: `${count} games · seed ${plan.seed}` })}
        {ms > 0 && ` · ${t(duration(ms))}`}
      </span>
      {!finished && (
        <Progress label={t({ ja: '学習の進み', en: 'Training' })} value={fractionOf(progressOf(snapshot))} />
      )}
    </div>
  );
}

function RestartDialog({ trainer, onClose }: { trainer: Trainer; onClose: () => void }) {
  return (
    <Confirm
      title={t({ ja: 'いまの学習を消しますか', en: 'Delete this training?' })}
      action={t({ ja: '消す', en: 'Delete' })}
      onConfirm={() => void trainer.run.discard()}
      onClose={onClose}
    >
      {t({
        ja: '途中経過とグラフを消して、はじめから学習できるようにします。保存したモデルは残ります。',
        en: 'Its checkpoint and its curves are deleted, so that you can train afresh. Models that you have saved stay.',
      })}
    </Confirm>
  );
}
