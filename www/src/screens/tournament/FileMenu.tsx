import { Ellipsis, FolderOpen, Pencil, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type PlayerRecord, type Problem, problemsOf } from '../../base/core';
import { t } from '../../base/i18n';
import { Button, chooseFiles, Dialog, Menu, Notice, ProblemList } from '../../base/ui';
import { Check } from '../../base/ui/Checklist';
import { isComposing } from '../../base/ui/TextInput';
import { offerUndo } from './attempt';
import { whole } from './figures';
import type { AddedFile } from './form';
import type { Tournaments } from './state';

/** What can be done to a strategy that was added from a file. */
export function FileMenu({
  tournaments,
  fileKey,
  player,
}: {
  tournaments: Tournaments;
  fileKey: string;
  player: PlayerRecord;
}) {
  const [isRenaming, setRenaming] = useState(false);
  const { setup } = tournaments;
  const { name } = player;
  const added = setup.added.value.find(({ key }) => key === fileKey);
  if (!added) return null;
  const putBack = () => setup.putFile(added);

  const replace = async () => {
    const [file] = await chooseFiles();
    if (!file || !(await setup.replaceFile(added, file))) return;
    offerUndo(
      { ja: `「${name}」を ${file.name} に差し替えました。`, en: `“${name}” now plays ${file.name}.` },
      putBack,
    );
  };

  function remove() {
    setup.removeFile(fileKey);
    offerUndo({ ja: `「${name}」を一覧から消しました。`, en: `Removed “${name}” from the list.` }, putBack);
  }

  const items = [
    { label: t({ ja: '名前を変える', en: 'Rename' }), icon: Pencil, onSelect: () => setRenaming(true) },
    { label: t({ ja: 'ファイルを差し替える', en: 'Replace the file' }), icon: FolderOpen, onSelect: replace },
    { label: t({ ja: '一覧から消す', en: 'Remove' }), icon: X, danger: true, onSelect: remove },
  ];
  return (
    <>
      <Menu
        variant="quiet"
        icon={Ellipsis}
        iconOnly
        label={t({ ja: `「${name}」の操作`, en: `Actions for “${name}”` })}
        items={items}
      />
      {isRenaming && (
        <Renaming
          tournaments={tournaments}
          added={added}
          player={player}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}

type RenamingProps = {
  tournaments: Tournaments;
  added: AddedFile;
  player: PlayerRecord;
  onClose: () => void;
};

function Renaming({ tournaments, added, player, onClose }: RenamingProps) {
  const [typed, setTyped] = useState(player.name);
  const [keepsRating, setKeepsRating] = useState(true);
  const [problems, setProblems] = useState<Problem[]>([]);

  async function rename() {
    try {
      if (typed !== player.name) await tournaments.renameFile(added, typed, keepsRating);
      onClose();
    } catch (thrown) {
      setProblems(problemsOf(thrown));
    }
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t({ ja: 'やめる', en: 'Cancel' })}</Button>
      <Button variant="primary" once onClick={rename}>
        {t({ ja: '名前を変える', en: 'Rename' })}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t({ ja: '参加者の名前を変える', en: 'Rename the entrant' })}
      onClose={onClose}
      actions={actions}
    >
      <div class="tournament-form">
        <label class="tournament-field">
          <span>{t({ ja: '大会と名簿で使う名前', en: 'Name to play and be rated under' })}</span>
          <input
            type="text"
            autocomplete="off"
            autofocus
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && void rename()}
          />
        </label>
        {player.id && (
          <Check
            label={t({
              ja: `名簿の名前も変えて、レーティング ${whole(player.rating)} を引き継ぐ`,
              en: `Rename the stored player too, keeping the rating of ${whole(player.rating)}`,
            })}
            checked={keepsRating}
            onChange={setKeepsRating}
          />
        )}
        {problems.length > 0 && (
          <Notice tone="error">
            <ProblemList problems={problems} />
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
