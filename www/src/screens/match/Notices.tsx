import { useState } from 'preact/hooks';
import type { StrategyFile } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { Button, Menu, Notice, toast } from '../../base/ui';
import { adoptGame, returnToOwnGame } from '../../shared/game';
import { library } from '../../shared/library';
import { versionWarning } from '../../shared/links/link';
import { robotName } from '../../shared/robots';
import { hasRobots, ROBOT_KEY } from '../../shared/team/conditions';
import { TeamLine } from '../../shared/team/TeamLine';
import { endVisit } from '../../shared/team/visit';
import { rulesInWords } from '../../shared/team/words';
import { TakeOverNotice } from './TakeOver';
import { SIDES, type Viewer } from './viewer';

const SIDE_NAMES = { red: { ja: '赤', en: 'Red' }, blue: { ja: '青', en: 'Blue' } };

/** What this match is played under, and whose that is. */
export function Notices({ viewer }: { viewer: Viewer }) {
  const { setup } = viewer;
  return (
    <div class="match-notices">
      <VersionNotice viewer={viewer} />
      <VisitNotice viewer={viewer} />
      {!viewer.shown.value && <TakeOverNotice viewer={viewer} />}
      <div class="row match-conditions">
        {!setup.visit.value && <TeamLine visit={setup.borrowed.value} onLeave={endVisit} />}
        <Others viewer={viewer} />
      </div>
    </div>
  );
}

/** What our team's line does not say: the other side's robot, or all of a visit's conditions. */
function Others({ viewer: { setup, shown } }: { viewer: Viewer }) {
  const request = shown.value?.request;
  if (!request) return null;
  const [{ game }, { settings }, isVisit] = [request.red, request, setup.visit.value !== null];
  const sides = SIDES.filter(
    (side) => hasRobots(game) && (isVisit || side !== (setup.lineup.value.us ?? 'red')),
  );
  const robots = sides.map((side) => {
    const [who, robot] = [t(SIDE_NAMES[side]), robotName(settings[ROBOT_KEY[side]] ?? request[side].robot)];
    return t({ ja: `${who}の機体: ${robot}`, en: `${who}’s robot: ${robot}` });
  });
  const words = [...robots, ...(isVisit ? [rulesInWords(game, settings, false)] : [])].join(' · ');
  return words ? (
    <p class="match-changes muted" title={words}>
      {words}
    </p>
  ) : null;
}

function VersionNotice({ viewer }: { viewer: Viewer }) {
  const { model, hash } = viewer.setup.visit.value ?? {};
  const warning = model !== undefined && hash !== undefined && versionWarning(model);
  if (!warning) return null;
  const ours = viewer.busy.value ? undefined : viewer.shown.value?.summary.hash;
  const verdict =
    ours === hash
      ? {
          ja: 'この試合は、作った人が見たものと同じ結果になりました。',
          en: ' This match still came out the same.',
        }
      : {
          ja: 'この試合は、作った人が見たものとは違います。',
          en: ' This is not the match that its maker saw.',
        };
  return (
    <Notice tone="warning">
      {t(warning)}
      {ours && t(verdict)}
    </Notice>
  );
}

function VisitNotice({ viewer: { setup } }: { viewer: Viewer }) {
  const [kept, setKept] = useState<StrategyFile[]>([]);
  const visit = setup.visit.value;
  if (!visit) return null;

  function keep(file: StrategyFile) {
    library.insert(file);
    adoptGame();
    setKept([...kept, file]);
    toast({ ja: '自分の作戦に保存しました', en: 'Saved to My strategies' });
  }
  function leave() {
    setup.leaveVisit();
    if (visit?.model !== undefined) returnToOwnGame();
  }
  const copies = SIDES.flatMap((side) => {
    const choice = visit[side];
    if (choice.from !== 'link') return [];
    // What stands in for an engine has only its name.
    if (visit.transcript && choice.file.blocks.length === 0) return [];
    const label = `${t(SIDE_NAMES[side])}: ${nameOf(choice.file)}`;
    return [{ label, disabled: kept.includes(choice.file), onSelect: () => keep(choice.file) }];
  });
  const actions = (
    <>
      {copies.length > 0 && <Menu label={t({ ja: '作戦を保存', en: 'Keep a copy' })} items={copies} />}
      <Button onClick={leave}>{t({ ja: '自分の試合に戻る', en: 'Back to mine' })}</Button>
    </>
  );
  return (
    <Notice actions={actions}>
      {t(
        visit.reopened
          ? { ja: '前に操作した試合です。', en: 'This is a match that you played earlier. ' }
          : visit.model === undefined
            ? { ja: 'ほかの画面から開いた試合です。', en: 'This match was opened from another screen. ' }
            : { ja: 'リンクから開いた試合です。', en: 'This match was opened from a link. ' },
      )}
      {visit.transcript &&
        t({
          ja: '外部エンジンの対局を、棋譜のとおりに再生します。',
          en: 'It replays the recorded moves of an outside engine’s game. ',
        })}
      {t({
        ja: '自分の作戦とチームはそのまま残っています。',
        en: 'Your own strategies and team are untouched.',
      })}
    </Notice>
  );
}
