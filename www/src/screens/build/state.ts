import { computed, signal } from '@preact/signals';
import { type Problem, problemsOf, type StrategyFile, type Suggestions, small } from '../../base/core';
import { lang, type Text } from '../../base/i18n';
import { toast } from '../../base/ui/toast';
import { readLayout } from '../../shared/blocks/layout';
import { catalogue } from '../../shared/game';
import { library, type OpenStrategy } from '../../shared/library';
import { editOpenStrategy } from '../../shared/library/editing';
import { exportStrategy, openDraft } from '../../shared/library/files';
import { checkStrategy } from '../../shared/models/check';
import { STANDARD } from '../../shared/robots';
import { type Conditions, driving, hasRobots } from '../../shared/team/conditions';
import { endVisit, openConditions, openVisit } from '../../shared/team/visit';
import { History } from './history';
import { words } from './words';

/** Why something could not be done, for a dialog. */
type Failure = { title: Text; problems: Problem[] };

/** The state of the Build screen for one game. The strategy itself is the library's. */
export class BuildState {
  readonly history = new History<OpenStrategy>();
  readonly failure = signal<Failure | null>(null);
  readonly file = computed(() => library.open.value.file);
  readonly problems = computed(() => check(this.file.value, openConditions.value));
  readonly firstError = computed(() => this.problems.value.find(({ severity }) => severity === 'error'));
  /** Whether the live win rate is being played, which suggestions wait for. */
  readonly isMeasuring = signal(true);
  /** What the matches have shown of the strategy as it is now. */
  readonly found = signal<Suggestions | null>(null);
  /** The problems, and a standstill that the matches show. */
  readonly listed = computed((): Problem[] => {
    const message = this.found.value?.standstill?.text;
    return [
      ...this.problems.value,
      ...(message ? [{ severity: 'warning' as const, path: '', message }] : []),
    ];
  });
  readonly layout = computed(() => readLayout(this.file.value.editor));
  /** Whether the blocks on the screen could not be made into the open file. */
  readonly stranded = signal(false);
  readonly status = computed(() => (this.stranded.value ? 'unsaved' : library.status.value));

  /** Stops following the library. */
  readonly dispose: () => void;

  readonly game = catalogue.peek().game;
  private gesture: string | undefined;
  private latest: OpenStrategy | undefined;

  constructor() {
    // Whatever changes the open strategy is a step: the library's dialog and a second tab too.
    this.dispose = library.open.subscribe((step) => {
      const known = step.id === this.latest?.id && step.file === this.latest.file;
      if (known || step.file.game !== this.game) return;
      if (this.latest && step.id !== this.latest.id && !openVisit.peek()) endVisit();
      this.latest = step;
      this.history.record(step, this.gesture && `${step.id} ${this.gesture}`);
      this.gesture = undefined;
    });
  }

  /** Saves an edit, errors and all. Edits in a row that name one `gesture` are undone together. */
  edit(file: StrategyFile, gesture?: string): void {
    if (file.game !== this.file.peek().game) return;
    this.gesture = gesture;
    editOpenStrategy(file);
  }

  /** Sets one of the things that are not blocks, or takes it out of the file if it is empty. */
  set<Key extends 'name' | 'notes' | 'robot'>(key: Key, value: StrategyFile[Key], gesture?: string): void {
    const file = { ...this.file.peek(), [key]: value };
    if (!value) delete file[key];
    this.edit(file, gesture);
  }

  /** Notes in two languages keep the one that is not being typed in. */
  typeNotes(typed: string): void {
    const { notes } = this.file.peek();
    this.set(
      'notes',
      typed && typeof notes === 'object' ? { ...notes, [lang.peek()]: typed } : typed,
      'notes',
    );
  }

  undo(): void {
    this.goTo(this.history.move(-1));
  }

  redo(): void {
    this.goTo(this.history.move(1));
  }

  /**
   * Opens a file beside the user's other strategies. If it cannot be read, nothing changes. A model
   * that the open strategy names is only stored. Says whether a strategy was opened.
   */
  async open(file: Blob): Promise<boolean> {
    const title = file instanceof File ? words.cannotOpen(file.name) : words.cannotPaste;
    let opened = false;
    await this.attempt(title, async () => {
      const { strategy, model } = await openDraft(file, this.game);
      if (model && small.modelsOf(this.file.peek()).includes(model.id))
        return toast(words.modelRead(model.name));
      library.add(strategy);
      opened = true;
    });
    return opened;
  }

  export(): Promise<boolean> {
    return this.attempt(words.cannotExport, () =>
      exportStrategy(driving(this.file.peek(), openConditions.peek().robot)),
    );
  }

  /** Runs `action`, and turns what it throws into the failure to show. */
  async attempt(title: Text, action: () => unknown): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (thrown) {
      this.failure.value = { title, problems: problemsOf(thrown) };
      return false;
    }
  }

  private goTo(step: OpenStrategy | undefined): void {
    if (!step) return;
    this.latest = step;
    library.restore(step);
  }
}

/** Errors come first, since they stop play. Warnings are for the robot that it plays on. */
function check(file: StrategyFile, { game, robot = STANDARD }: Conditions): Problem[] {
  try {
    const rank = ({ severity }: Problem) => (severity === 'error' ? 0 : 1);
    return checkStrategy(file, hasRobots(game) ? robot : undefined).toSorted((a, b) => rank(a) - rank(b));
  } catch (thrown) {
    return problemsOf(thrown);
  }
}
