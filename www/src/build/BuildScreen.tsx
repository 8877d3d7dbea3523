import {
  Download,
  Ellipsis,
  FolderOpen,
  LayoutGrid,
  Library,
  Link,
  Network,
  NotebookPen,
  Play,
  SlidersVertical,
} from 'lucide-preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BlockEditor } from '../blocks/BlockEditor';
import { clipText, readClip } from '../blocks/clipboard';
import { LiveRate } from '../evaluate/LiveRate';
import { nameOf, t, UNTITLED, userText } from '../i18n';
import { library } from '../library';
import { LibraryDialog } from '../library/LibraryDialog';
import { LONGEST_NAME } from '../library/labels';
import { StrategyLinkDialog, StrategyLinkOpener } from '../links';
import { href, navigate } from '../shell/router';
import type { ScreenProps } from '../shell/screens';
import { TreeDialog } from '../trees/view/TreeDialog';
import { Button, chooseFiles, Menu, ProblemsDialog, TextInput, toast } from '../ui';
import './bar.css';
import './build.css';
import { Canvas } from './Canvas';
import { Details, ProblemCount } from './Details';
import { PresetsDialog } from './PresetsDialog';
import { useWindowInput } from './useWindowInput';
import { endWelcome, Welcome } from './Welcome';
import { words } from './words';
import { Workbench } from './workbench';

export function BuildScreen({ route, active }: ScreenProps) {
  const bench = useMemo(() => new Workbench(), []);
  useEffect(() => bench.dispose, [bench]);
  const editor = useRef<BlockEditor | null>(null);
  const [dialog, setDialog] = useState<'presets' | 'library' | 'link' | 'tree' | null>(null);
  const [detailsOpen, setDetailsOpen] = useState(false);

  /** A command that sees a number that is still being typed. */
  const settled = (command: () => unknown) => () => {
    editor.current?.settle();
    command();
  };

  /** A command that errors stop. It then leads to the first of them. */
  const unlessErrors = (command: () => unknown) =>
    settled(() => {
      if (bench.stranded.peek()) return toast(words.stranded, { tone: 'warning' });
      const error = bench.firstError.peek();
      if (!error) return command();
      toast(words.errorsStop, { tone: 'warning' });
      setDetailsOpen(true);
      editor.current?.reveal(error.path);
    });

  function travel(way: 'undo' | 'redo') {
    if (!editor.current?.dragging) settled(() => bench[way]())();
  }

  async function open(file: Blob) {
    editor.current?.settle();
    if (!(await bench.open(file))) return;
    const opened = bench.file.peek();
    const name = { ja: nameOf(opened, 'ja'), en: nameOf(opened, 'en') };
    if (!bench.firstError.peek()) return toast(words.opened(name));
    toast(words.openedDraft(name), { tone: 'warning' });
    setDetailsOpen(true);
  }

  function copy(cut: boolean) {
    const piece = editor.current?.copy(cut);
    if (piece && !cut) toast(words.copied);
    return piece && clipText(piece, bench.game);
  }

  function paste(text: string) {
    void bench.attempt(words.cannotPaste, () => {
      const piece = readClip(text, bench.game);
      return piece ? editor.current?.paste(piece) : open(new Blob([text]));
    });
  }

  function play() {
    endWelcome();
    navigate(href('match', [], { red: 'open' }));
  }

  const dropping = useWindowInput(active, { open, travel, copy, paste });
  const commands = [
    { label: t(words.presets), icon: LayoutGrid, onSelect: settled(() => setDialog('presets')) },
    { label: t(words.library), icon: Library, onSelect: settled(() => setDialog('library')) },
    {
      label: t(words.open),
      icon: FolderOpen,
      onSelect: async () => (await chooseFiles({ multiple: true })).forEach(open),
    },
    { label: t(words.export), icon: Download, onSelect: unlessErrors(() => bench.export()) },
    { label: t(words.link), icon: Link, onSelect: unlessErrors(() => setDialog('link')) },
  ];
  const tools = [
    { label: t(words.asTree), icon: Network, onSelect: unlessErrors(() => setDialog('tree')) },
    {
      label: t(words.tune),
      icon: SlidersVertical,
      onSelect: unlessErrors(() => navigate(href('trees', ['tune'], { strategy: 'open' }))),
    },
  ];
  const failure = bench.failure.value;
  const status = bench.status.value;
  const { name } = bench.file.value;

  return (
    <div class="build" data-details={detailsOpen ? 'open' : 'closed'}>
      <div class="build-bar">
        <div class="build-title">
          <TextInput
            key={library.open.value.id}
            live
            maxLength={LONGEST_NAME}
            class="build-name"
            aria-label={t(words.name)}
            placeholder={t(UNTITLED)}
            value={userText(name)}
            // Escape commits the old text, which stands for the old name in both its languages.
            onCommit={(text) => bench.set('name', text === userText(name) ? name : text.trim(), 'name')}
          />
          <span class="build-status" data-status={status}>
            {t(words.status[status])}
          </span>
        </div>
        <div class="build-commands">
          {commands.map(({ label, icon, onSelect }) => (
            <Button key={label} variant="quiet" icon={icon} onClick={onSelect}>
              {label}
            </Button>
          ))}
        </div>
        <div class="build-more">
          <Menu label={t(words.more)} icon={Ellipsis} iconOnly items={[...commands, ...tools]} />
        </div>
      </div>
      <div class="build-go">
        <Button
          class="build-toggle"
          icon={NotebookPen}
          aria-expanded={detailsOpen}
          aria-controls="build-details"
          onClick={() => setDetailsOpen(!detailsOpen)}
        >
          {t(words.details)} <ProblemCount bench={bench} />
        </Button>
        <Button
          variant="primary"
          icon={Play}
          class={bench.firstError.value || bench.stranded.value ? 'build-stopped' : ''}
          onClick={unlessErrors(play)}
        >
          {t(words.play)}
        </Button>
      </div>
      <div class="build-notice">{active && <StrategyLinkOpener route={route} />}</div>
      <Canvas bench={bench} editor={editor} active={active} onTravel={travel} />
      <Welcome />
      <LiveRate active={active} />
      <Details bench={bench} onProblem={({ path }) => editor.current?.reveal(path)}>
        {tools.map(({ label, icon, onSelect }) => (
          <Button key={label} icon={icon} onClick={onSelect}>
            {label}
          </Button>
        ))}
      </Details>

      {dropping && <div class="build-drop">{t(words.dropHere)}</div>}
      {active && dialog === 'presets' && <PresetsDialog bench={bench} onClose={() => setDialog(null)} />}
      {active && dialog === 'library' && <LibraryDialog onClose={() => setDialog(null)} />}
      {active && dialog === 'link' && (
        <StrategyLinkDialog file={bench.file.value} onClose={() => setDialog(null)} />
      )}
      {active && dialog === 'tree' && !bench.firstError.value && (
        <TreeDialog file={bench.file.value} onClose={() => setDialog(null)} />
      )}
      {active && failure && (
        <ProblemsDialog
          title={t(failure.title)}
          problems={failure.problems}
          onClose={() => {
            bench.failure.value = null;
          }}
        />
      )}
    </div>
  );
}
