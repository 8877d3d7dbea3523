import { Download, FolderOpen, Library, Link, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { core } from '../../base/core';
import { nameOf, t, userText } from '../../base/i18n';
import { href, type Route } from '../../base/router';
import { Button, chooseFiles, download, ProblemList, TextInput } from '../../base/ui';
import { ParamForm } from '../../base/ui/ParamForm';
import { useAttempt } from '../../base/ui/useAttempt';
import { catalogue } from '../../shared/game';
import { ownRobots } from '../../shared/library';
import { CollectionDialog } from '../../shared/library/LibraryDialog';
import { LinkDialog } from '../../shared/links/LinkDialog';
import { robotLink } from '../../shared/links/link';
import { LinkOpener } from './LinkOpener';
import { editRobot, newRobot, openRobot, problemsWith, ROBOTS } from './own';
import { UseMenu } from './UseMenu';

const STATUS = {
  untouched: { ja: '変えると自動で保存されます', en: 'Saved as soon as you change it' },
  saving: { ja: '保存中…', en: 'Saving…' },
  saved: { ja: '保存済み', en: 'Saved' },
  unsaved: { ja: '保存できていません', en: 'Not saved' },
};

/** The form for the open one of the user's robots. */
export function Editor({ route }: { route: Route }) {
  const [dialog, setDialog] = useState<'library' | 'link' | null>(null);
  const { problems: refused, attempt } = useAttempt();
  const { id, file } = ownRobots.open.value;
  const faults = problemsWith(file);
  const problems = [...refused, ...faults];
  const close = () => setDialog(null);
  const open = (files: File[]) =>
    attempt(async () => {
      for (const chosen of files) await openRobot(chosen);
    });
  const exportFile = () => download(core.writeFile({ kind: 'robot', file }), nameOf(file), 'json');

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the Open button
    <div class="stack" onDrop={({ dataTransfer }) => void open([...(dataTransfer?.files ?? [])])}>
      <h2 class="visually-hidden">{t({ ja: '自分の機体', en: 'My robots' })}</h2>
      <LinkOpener route={route} />
      <div class="row robots-toolbar">
        <TextInput
          key={id}
          live
          class="robots-name"
          aria-label={t({ ja: '機体の名前', en: 'Name of the robot' })}
          value={userText(file.name)}
          placeholder={nameOf(file)}
          maxLength={200}
          // Escape commits the old text, which stands for the old name in both its languages.
          onCommit={(text) =>
            editRobot({ ...file, name: text === userText(file.name) ? file.name : text.trim() })
          }
        />
        <span class="muted robots-status" role="status">
          {t(STATUS[ownRobots.status.value])}
        </span>
        <Button icon={Plus} compact once onClick={newRobot}>
          {t({ ja: 'もう 1 台', en: 'Add another' })}
        </Button>
        <Button icon={Library} compact onClick={() => setDialog('library')}>
          {t(ROBOTS.words.title)}
        </Button>
        <Button icon={FolderOpen} compact onClick={() => chooseFiles({ multiple: true }).then(open)}>
          {t({ ja: 'ファイルを開く', en: 'Open a file' })}
        </Button>
        <Button icon={Download} compact usesFields onClick={() => attempt(exportFile)}>
          {t({ ja: '書き出す', en: 'Export' })}
        </Button>
        <Button icon={Link} compact usesFields onClick={() => setDialog('link')}>
          {t({ ja: 'リンク', en: 'Link' })}
        </Button>
        {faults.length === 0 && (
          <UseMenu robot={file} label={t({ ja: 'この機体を使う', en: 'Use this robot' })} variant="primary" />
        )}
      </div>
      {problems.length > 0 && (
        <div role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
      <p class="muted">
        {t({
          ja: '測っていない項目は、標準機の仮の値のままで計算されます。',
          en: 'Whatever you have not measured keeps the standard robot’s provisional value. ',
        })}
        <a href={href('help', ['robot', 'mine'])}>{t({ ja: '測り方', en: 'How to measure' })}</a>
      </p>
      <textarea
        rows={2}
        aria-label={t({ ja: 'メモ', en: 'Notes' })}
        placeholder={t({
          ja: 'メモ（いつ、どうやって測ったか など）',
          en: 'Notes, such as when and how you measured',
        })}
        value={userText(file.notes)}
        onInput={({ currentTarget }) => editRobot({ ...file, notes: currentTarget.value })}
      />
      <div class="card robots-form">
        <ParamForm key={id} params={catalogue.value.robot} values={file} onChange={editRobot} />
      </div>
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
