import {
  Download,
  Ellipsis,
  FolderOpen,
  LayoutGrid,
  Library,
  Lightbulb,
  Link,
  Network,
  NotebookPen,
  Play,
  Sparkles,
} from 'lucide-preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CORE_MISSING } from '../../base/core/load';
import { useLater, useOnDemand } from '../../base/core/useLater';
import { nameOf, t, UNTITLED, userText } from '../../base/i18n';
import type { ScreenProps } from '../../base/router';
import { href, navigate } from '../../base/router';
import { Button, chooseFiles, Menu, ProblemsDialog, TextInput, toast } from '../../base/ui';
import { library } from '../../shared/library';
import { LONGEST_NAME } from '../../shared/library/labels';
import { StrategyLinkOpener } from '../../shared/links/StrategyLinkOpener';
import { hasRobots } from '../../shared/team/conditions';
import type { DialogName } from './Dialogs';
import type { BlockEditor } from './editor/BlockEditor';
import { clipText, readClip } from './editor/clipboard';
import { LiveRate } from './LiveRate';
import './bar.css';
import './build.css';
import { Canvas } from './Canvas';
import { Details, ProblemCount } from './Details';
import { BuildState } from './state';
import { useWindowInput } from './useWindowInput';
import { endWelcome, Welcome } from './Welcome';
import { words } from './words';

export function BuildScreen({ route, active }: ScreenProps) {
  const build = useMemo(() => new BuildState(), []);
  useEffect(() => build.dispose, [build]);
  const editor = useRef<BlockEditor | null>(null);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const dialogs = useOnDemand(() => import('./Dialogs'), dialog !== null);
  useEffect(() => {
    if (!dialog || !dialogs.failed) return;
    toast(CORE_MISSING, { tone: 'error' });
    setDialog(null);
  }, [dialogs]);
  const Suggestions = useLater(() => import('./Suggestions')).module?.Suggestions;
  const offered = build.found.value?.suggestions.length ?? 0;
  const [detailsOpen, setDetailsOpen] = useState(false);

  /** A command that sees a number that is still being typed. */
  const settled = (command: () => unknown) => () => {
    editor.current?.settle();
    command();
  };

  /** A command that errors stop. It then leads to the first of them. */
  const unlessErrors = (command: () => unknown) =>
    settled(() => {
      if (build.stranded.peek()) return toast(words.stranded, { tone: 'warning' });
      const error = build.firstError.peek();
      if (!error) return command();
      toast(words.errorsStop, { tone: 'warning' });
      setDetailsOpen(true);
      editor.current?.reveal(error.path);
    });

  function travel(way: 'undo' | 'redo') {
    if (!editor.current?.dragging) settled(() => build[way]())();
  }

  async function open(file: Blob) {
    editor.current?.settle();
    if (!(await build.open(file))) return;
    const opened = build.file.peek();
    const name = { ja: nameOf(opened, 'ja'), en: nameOf(opened, 'en') };
    if (!build.firstError.peek()) return toast(words.opened(name));
    toast(words.openedDraft(name), { tone: 'warning' });
    setDetailsOpen(true);
  }

  function copy(cut: boolean) {
    const piece = editor.current?.copy(cut);
    if (piece && !cut) toast(words.copied);
    return piece && clipText(piece, build.game);
  }

  function paste(text: string) {
    void build.attempt(words.cannotPaste, () => {
      const piece = readClip(text, build.game);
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
    { label: t(words.export), icon: Download, onSelect: unlessErrors(() => build.export()) },
    { label: t(words.link), icon: Link, onSelect: unlessErrors(() => setDialog('link')) },
  ];
  const tools = [
    {
      label: t(hasRobots(build.game) ? words.card : words.asTree),
      icon: Network,
      onSelect: unlessErrors(() => setDialog('tree')),
    },
    {
      label: t(words.improve),
      icon: Sparkles,
      onSelect: unlessErrors(() => navigate(href('trees', ['search'], { strategy: 'open' }))),
    },
  ];
  const failure = build.failure.value;
  const status = build.status.value;
  const { name } = build.file.value;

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
            onCommit={(text) => build.set('name', text === userText(name) ? name : text.trim(), 'name')}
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
          {t(words.details)} <ProblemCount build={build} />
          {offered > 0 && <Lightbulb size={16} class="build-offered" aria-label={t(words.suggestions)} />}
        </Button>
        <Button
          variant="primary"
          icon={Play}
          class={build.firstError.value || build.stranded.value ? 'build-stopped' : ''}
          onClick={unlessErrors(play)}
        >
          {t(words.play)}
        </Button>
      </div>
      <div class="build-notice">{active && <StrategyLinkOpener route={route} />}</div>
      <Canvas build={build} editor={editor} active={active} onTravel={travel} />
      <Welcome />
      <LiveRate build={build} active={active} />
      <Details
        build={build}
        onProblem={({ path }) => editor.current?.reveal(path)}
        suggestions={Suggestions && active && <Suggestions build={build} editor={editor} />}
      >
        {tools.map(({ label, icon, onSelect }) => (
          <Button key={label} icon={icon} onClick={onSelect}>
            {label}
          </Button>
        ))}
      </Details>

      {dropping && <div class="build-drop">{t(words.dropHere)}</div>}
      {active && dialog && dialogs.module && (
        <dialogs.module.Dialogs shown={dialog} build={build} onClose={() => setDialog(null)} />
      )}
      {active && failure && (
        <ProblemsDialog
          title={t(failure.title)}
          problems={failure.problems}
          onClose={() => {
            build.failure.value = null;
          }}
        />
      )}
    </div>
  );
}
