import { Download, Ellipsis, Pencil, Trash2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Text, t, userText } from '../../base/i18n';
import { href } from '../../base/router';
import { Menu, TextInput } from '../../base/ui';
import { Confirm } from '../../base/ui/Confirm';
import { exportModel, type ModelEntry, models, removeModel, renameModel } from '../../shared/models';
import { SHIPPED } from '../../shared/models/shipped';
import { attempt, ModelActions } from './ModelActions';
import { OpenButton } from './OpenButton';
import { fileSize, kindOf, LEARNERS } from './words';

const LONGEST_NAME = 60;

export function ModelsPage({ game }: { game: string }) {
  const all = models.value.filter((model) => model.game === game);
  const [own, shipped] = [all.filter((it) => !it.shipped), all.filter((it) => it.shipped)];
  return (
    <>
      <ModelList title={{ ja: '自分のモデル', en: 'My models' }} entries={own} actions={<OpenButton />}>
        {own.length === 0 ? (
          <>
            {t({ ja: 'まだありません。', en: 'None yet. ' })}
            <a href={href('learn', ['train'])}>
              {t({ ja: '学習させて保存しましょう', en: 'Train one and save it' })}
            </a>
          </>
        ) : (
          t({
            ja: 'このブラウザの中だけに保存されます。大切なものは書き出してください。',
            en: 'They are kept in this browser only. Export those that matter.',
          })
        )}
      </ModelList>
      {shipped.length > 0 && (
        <ModelList title={{ ja: 'はじめから入っているモデル', en: 'Built-in models' }} entries={shipped}>
          {t({
            ja: 'それぞれのコマンドで、まったく同じモデルを学習し直せます。',
            en: 'Each one’s command trains exactly the same model again.',
          })}
        </ModelList>
      )}
    </>
  );
}

type ModelListProps = {
  title: Text;
  entries: ModelEntry[];
  actions?: ComponentChildren;
  children: ComponentChildren;
};

function ModelList({ title, entries, actions, children }: ModelListProps) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <div class="row learn-heading">
        <div>
          <h3 id={id}>{t(title)}</h3>
          <p class="muted">{children}</p>
        </div>
        {actions}
      </div>
      <ul class="learn-models">
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} />
        ))}
      </ul>
    </section>
  );
}

function Row({ entry }: { entry: ModelEntry }) {
  const { id, shipped } = entry;
  const [mode, setMode] = useState<'renaming' | 'deleting'>();
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const field = row.current?.querySelector('input');
    field?.focus();
    field?.select();
  }, [mode]);
  const { icon: Icon } = LEARNERS[entry.learner];
  const command = SHIPPED.find((it) => it.id === id)?.command;
  const name = userText(entry.name);
  const items = [
    {
      label: t({ ja: '書き出す', en: 'Export' }),
      icon: Download,
      onSelect: () => attempt(() => exportModel(id)),
    },
    { label: t({ ja: '名前を変える', en: 'Rename' }), icon: Pencil, onSelect: () => setMode('renaming') },
    {
      label: t({ ja: '削除する', en: 'Delete' }),
      icon: Trash2,
      danger: true,
      onSelect: () => setMode('deleting'),
    },
  ];
  return (
    <li ref={row} class="learn-model">
      <Icon size={20} aria-hidden />
      <div class="learn-model-name">
        {mode === 'renaming' ? (
          <TextInput
            aria-label={t({ ja: '新しい名前', en: 'New name' })}
            value={name}
            maxLength={LONGEST_NAME}
            onCommit={(text) => text.trim() && attempt(() => renameModel(id, text.trim()))}
            onDone={() => setMode(undefined)}
          />
        ) : (
          <b>{name}</b>
        )}
        <span class="muted">
          {kindOf(entry)} · {fileSize(entry.size)} · <code>{id}</code>
        </span>
      </div>
      <div class="row">
        <ModelActions entry={() => entry} />
      </div>
      <Menu
        variant="quiet"
        icon={Ellipsis}
        iconOnly
        label={t({ ja: `「${name}」の操作`, en: `Actions for “${name}”` })}
        items={shipped ? items.slice(0, 1) : items}
      />
      {command && <code class="learn-command">{command}</code>}
      {mode === 'deleting' && <DeleteDialog id={id} name={name} onClose={() => setMode(undefined)} />}
    </li>
  );
}

function DeleteDialog({ id, name, onClose }: { id: string; name: string; onClose: () => void }) {
  return (
    <Confirm
      title={t({ ja: 'モデルを削除しますか', en: 'Delete the model?' })}
      action={t({ ja: '削除する', en: 'Delete' })}
      onConfirm={() => attempt(() => removeModel(id))}
      onClose={onClose}
    >
      {t({
        ja: `「${name}」を削除します。元には戻せず、このモデルを使う作戦は、ファイルから読み込み直すまで動かなくなります。`,
        en: `“${name}” will be gone for good. Strategies that use it cannot play until you open its file again.`,
      })}
    </Confirm>
  );
}
