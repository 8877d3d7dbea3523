import {
  Copy,
  Download,
  Ellipsis,
  FolderOpen,
  LayoutGrid,
  Library,
  Link,
  Scale,
  Sparkles,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import { core } from '../../base/core';
import { nameOf, t, userText } from '../../base/i18n';
import { href, navigate } from '../../base/router';
import { Button, chooseFiles, download, Menu, Notice, ProblemList, TextInput } from '../../base/ui';
import { useAttempt } from '../../base/ui/useAttempt';
import { forSearch } from '../../shared/handover';
import { ownRobots } from '../../shared/library';
import { CollectionDialog } from '../../shared/library/LibraryDialog';
import { LinkDialog } from '../../shared/links/LinkDialog';
import { robotLink, versionWarning } from '../../shared/links/link';
import { robotProblems } from '../../shared/robots';
import { changeTeam, ours } from '../../shared/team';
import { ourRobotName } from '../../shared/team/words';
import { addOption } from './advice/options';
import {
  copyOpenRobot,
  editRobot,
  keepOpenRobot,
  openEntered,
  openOurRobot,
  openRobot,
  ourRobotId,
  ROBOTS,
  received,
} from './own';
import { RobotForm } from './RobotForm';

const STATUS = {
  untouched: { ja: '変えると自動で保存されます', en: 'Autosaves' },
  saving: { ja: '保存中…', en: 'Saving…' },
  saved: { ja: '保存済み', en: 'Saved' },
  unsaved: { ja: '保存できていません', en: 'Not saved' },
};

/** Our robot, or another of the user's that they have opened. */
export function RobotPage() {
  const [dialog, setDialog] = useState<'library' | 'link' | null>(null);
  const { problems: refused, attempt } = useAttempt();
  const { id, file } = ownRobots.open.value;
  const faults = robotProblems(file);
  const problems = [...refused, ...faults];
  const close = () => setDialog(null);
  const open = (files: File[]) =>
    attempt(async () => {
      for (const chosen of files) await openRobot(chosen);
    });
  const isNew = !ours.value.robot && ownRobots.status.value === 'untouched' && received.value?.id !== id;
  const isOurs = id === ourRobotId() || isNew;

  const commands = [
    {
      label: { ja: '見本の機体から選ぶ', en: 'Start from a built-in type' },
      icon: LayoutGrid,
      onSelect: () => navigate(href('team', ['types'])),
    },
    {
      label: { ja: 'コピーしてもう 1 台作る', en: 'Make another from a copy' },
      icon: Copy,
      onSelect: copyOpenRobot,
    },
    { label: ROBOTS.words.title, icon: Library, onSelect: () => setDialog('library') },
    {
      label: { ja: '機体のファイルを開く', en: 'Open a robot file' },
      icon: FolderOpen,
      onSelect: () => chooseFiles({ multiple: true }).then(open),
    },
    {
      label: { ja: '機体を書き出す', en: 'Export the robot' },
      icon: Download,
      onSelect: () => attempt(() => download(core.writeFile({ kind: 'robot', file }), nameOf(file), 'json')),
    },
    {
      label: { ja: '機体のリンク', en: 'Link to this robot' },
      icon: Link,
      onSelect: () => setDialog('link'),
    },
  ];

  function findPlan() {
    forSearch.leave('plan');
    navigate(href('trees', ['search']));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the menu's Open
    <div class="stack" onDrop={({ dataTransfer }) => void open([...(dataTransfer?.files ?? [])])}>
      <div class="row team-toolbar">
        <TextInput
          key={id}
          live
          class="team-name"
          aria-label={t({ ja: '機体の名前', en: 'Name of the robot' })}
          value={userText(file.name)}
          placeholder={nameOf(file)}
          maxLength={200}
          // Escape commits the old text, which stands for the old name in both its languages.
          onCommit={(text) =>
            editRobot({
              ...openEntered(),
              robot: { ...file, name: text === userText(file.name) ? file.name : text.trim() },
            })
          }
        />
        <span class="muted team-status" role="status">
          {t(STATUS[ownRobots.status.value])}
        </span>
        <Menu
          label={t({ ja: '機体のメニュー', en: 'Robots and files' })}
          icon={Ellipsis}
          compact
          usesFields
          items={commands.map((it) => ({ ...it, label: t(it.label) }))}
        />
      </div>
      {!isOurs && faults.length === 0 && <NotOurs />}
      {problems.length > 0 && (
        <div role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
      <RobotForm key={id} />
      {isOurs && (
        <div class="row team-go">
          <Button variant="primary" icon={Sparkles} usesFields onClick={findPlan}>
            {t({ ja: 'この機体の作戦を探す', en: 'Find a plan for this robot' })}
          </Button>
          <Button icon={Scale} usesFields onClick={() => navigate(href('team', ['advice']))}>
            {t({ ja: '次に何を作る？', en: 'What to build?' })}
          </Button>
        </div>
      )}
      {dialog === 'library' && <CollectionDialog of={ROBOTS} onClose={close} />}
      {dialog === 'link' && (
        <LinkDialog
          title={t({ ja: '機体のリンク', en: 'Link to this robot' })}
          about={t({
            ja: 'いまの数値がまるごとリンクに入っています。どこにもアップロードされず、あとで数値を変えてもリンクの中身は変わりません。',
            en: 'The link holds the whole robot as it is now. Nothing is uploaded, and later edits do not change it.',
          })}
          make={() => robotLink(file)}
          onClose={close}
        />
      )}
    </div>
  );
}

function NotOurs() {
  const link = received.value?.id === ownRobots.open.value.id ? received.value : null;
  const warning = link && versionWarning(link.model);
  const present = ourRobotName(ours.value.robot);

  function compare() {
    addOption({ robot: keepOpenRobot() });
    navigate(href('team', ['advice']));
  }

  const actions = (
    <>
      <Button usesFields once onClick={() => changeTeam({ robot: keepOpenRobot() })}>
        {t({ ja: 'うちの機体にする', en: 'Make it our robot' })}
      </Button>
      <Button usesFields once onClick={compare}>
        {t({ ja: '候補に入れて比べる', en: 'Compare it with ours' })}
      </Button>
      {ours.value.robot && (
        <Button onClick={openOurRobot}>{t({ ja: 'うちの機体に戻る', en: 'Back to ours' })}</Button>
      )}
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      {link && t({ ja: 'リンクから開いた機体です。', en: 'This robot came by a link. ' })}
      {t({
        ja: `この機体は計算に使われていません。うちの機体は「${present}」のままです。`,
        en: `It is not in use. Our robot is still “${present}”. `,
      })}
      {warning && t(warning)}
    </Notice>
  );
}
