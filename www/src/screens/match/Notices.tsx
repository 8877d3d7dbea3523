import { useState } from 'preact/hooks';
import type { StrategyFile } from '../../base/core';
import { nameOf, t } from '../../base/i18n';
import { Button, Menu, Notice, toast } from '../../base/ui';
import { adoptGame, returnToOwnGame } from '../../shared/game';
import { library } from '../../shared/library';
import { versionWarning } from '../../shared/links/link';
import { changesIn, UnreadableSettingsNotice } from '../../shared/settings';
import { TakeOverNotice } from './TakeOver';
import { SIDES, type Viewer } from './viewer';

const SIDE_NAMES = { red: { ja: '赤', en: 'Red' }, blue: { ja: '青', en: 'Blue' } };

/** What makes this match other than the user's own under the default settings. */
export function Notices({ viewer }: { viewer: Viewer }) {
  const changes = changesIn(viewer.setup.settings.value).join(t({ ja: '、', en: '; ' }));
  return (
    <div class="match-notices">
      <UnreadableSettingsNotice />
      <VersionNotice viewer={viewer} />
      <VisitNotice viewer={viewer} />
      {!viewer.shown.value && <TakeOverNotice viewer={viewer} />}
      {changes && (
        <p class="match-changes muted" title={changes}>
          {t({ ja: '標準と違う設定 — ', en: 'Not the default — ' }) + changes}
        </p>
      )}
    </div>
  );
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
        ja: '自分の作戦と設定はそのまま残っています。',
        en: 'Your own strategies and settings are untouched.',
      })}
    </Notice>
  );
}
