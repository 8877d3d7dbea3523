import './train.css';
import { t } from '../../../base/i18n';
import { grouped } from '../../../base/i18n/figures';
import { href } from '../../../base/router';
import { Notice, ProblemList } from '../../../base/ui';
import { OpenButton } from '../OpenButton';
import { LEARNERS, titleOf } from '../words';
import { Controls } from './Controls';
import { Curves } from './Curves';
import { Cycles } from './Cycles';
import { Harvest } from './Harvest';
import { showsNoGain } from './rise';
import { learnerChoice, type Trainer, trainersOf } from './trainers';

export function TrainPage({ game }: { game: string }) {
  const trainers = trainersOf(game);
  const trainer = trainers.find(({ learner }) => learner === learnerChoice.value) ?? trainers[0];
  if (!trainer) return null;
  return (
    <>
      <fieldset class="learn-learners">
        <legend class="learn-about">
          {t({
            ja: 'ルールだけを知っているプレイヤーが、自分と対局して強くなります。',
            en: 'A player that knows only the rules grows stronger by playing itself.',
          })}{' '}
          <a href={href('help', ['learn'])}>{t({ ja: 'くわしく', en: 'More' })}</a>
        </legend>
        {trainers.map((each) => (
          <LearnerCard key={each.learner} trainer={each} chosen={each === trainer} />
        ))}
      </fieldset>
      <Training key={trainer.learner} trainer={trainer} />
      <div class="row">
        <OpenButton />
        <span class="muted">
          {t({
            ja: '書き出した途中経過の続きや、モデルを読み込めます。',
            en: 'Go on from an exported checkpoint, or add a model.',
          })}
        </span>
      </div>
    </>
  );
}

function LearnerCard({ trainer: { learner, label, run }, chosen }: { trainer: Trainer; chosen: boolean }) {
  const { icon: Icon, about } = LEARNERS[learner];
  const games = run.snapshot.value?.progress.games;
  return (
    <label class="card learn-learner">
      <input
        type="radio"
        name="learner"
        class="visually-hidden"
        checked={chosen}
        onChange={() => {
          learnerChoice.value = learner;
        }}
      />
      <span class="learn-learner-head">
        <Icon size={20} aria-hidden />
        <b>{titleOf({ label })}</b>
        {games !== undefined && (
          <span class="learn-tag numeric" data-busy={run.phase.value !== 'resting' || undefined}>
            {t({ ja: `${grouped(games)} 局`, en: `${grouped(games)} games` })}
          </span>
        )}
      </span>
      <span class="muted">{t(about)}</span>
    </label>
  );
}

function Training({ trainer }: { trainer: Trainer }) {
  const { snapshot, problems, saved, kept, phase } = trainer.run;
  const cycles = snapshot.value?.progress.cycles ?? [];
  return (
    <section class="card stack learn-training" aria-label={titleOf(trainer)}>
      <Controls trainer={trainer} />
      {problems.value.length > 0 && (
        <div role="alert">
          <ProblemList problems={problems.value} />
        </div>
      )}
      {saved.unsaved.value && (
        <Notice tone="warning">
          {t({
            ja: 'ブラウザに途中経過を保存できないので、ページを閉じると消えます。残すには、止めてから書き出してください。',
            en: 'The browser will not store this training, so it is lost when the page closes. To keep it, stop and export it.',
          })}
        </Notice>
      )}
      <Curves
        points={snapshot.value?.points ?? []}
        planned={snapshot.value?.progress.plan.games ?? trainer.games.value}
      />
      {kept.value && phase.value === 'resting' && <Harvest trainer={trainer} kept={kept.value} />}
      {phase.value === 'resting' && <FlatCurves trainer={trainer} />}
      {cycles.length > 0 && <Cycles cycles={cycles} />}
    </section>
  );
}

/** Says why a finished training may show no gain, which otherwise looks like a fault. */
function FlatCurves({ trainer: { run, usual_games } }: { trainer: Trainer }) {
  const snapshot = run.snapshot.value;
  if (!snapshot?.progress.finished || !showsNoGain(snapshot.points)) return null;
  const usual = grouped(usual_games);
  return (
    <Notice>
      {t({
        ja: 'グラフには、運を超える伸びがまだ出ていません。先読みするモデルは学習前でもランダムに勝ち、ほかの 2 つの相手はかなり強いので、小さな進歩は見えにくいのです。',
        en: 'No curve has risen beyond luck yet. A model that looks ahead beats Random even untrained, and the other two are strong, so a small gain hardly shows. ',
      })}
      {snapshot.progress.games < usual_games &&
        t({ ja: `この方法では、${usual} 局が目安です。`, en: `This learner usually gets ${usual} games.` })}
    </Notice>
  );
}
