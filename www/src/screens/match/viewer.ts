import { batch, computed, effect, signal, untracked } from '@preact/signals';
import {
  core,
  type MatchRecord,
  type MatchRequest,
  type Problem,
  problemsOf,
  type Replay,
  type Side,
  type Summary,
  type Takeover,
} from '../../base/core';
import { lang } from '../../base/i18n';
import { toast } from '../../base/ui/toast';
import { models } from '../../shared/models';
import { ROBOT_KEY } from '../../shared/team/conditions';
import { Driving } from './driving';
import { HandPlayed } from './handPlayed';
import { Playback, type RequestFrame } from './playback';
import { isSameMatch, isSamePlay } from './requests';
import { Reviewer } from './reviewer';
import { type Origin, Setup } from './setup';
import { mergeTimes } from './times';

export type Played = { request: MatchRequest; record: MatchRecord };

/** A match on show. Its `replay` is freed when the next takes its place, so never keep it. */
export type Shown = Played & {
  replay: Replay;
  summary: Summary;
  aspect: number;
  decisionTimes: number[];
  keyTimes: number[];
};

/** Why there is no match. `side` is set where one strategy is the cause. */
export type Obstacle = { side?: Side; problems: Problem[] };

type Recorder = (request: MatchRequest, signal: AbortSignal) => Promise<MatchRecord>;

export const SIDES = ['red', 'blue'] as const;
export const INDEX = { red: 0, blue: 1 } as const;

/** The Match screen's state: plays what its setup asks for, and holds the replay. */
export class Viewer {
  readonly setup: Setup;
  readonly handPlayed: HandPlayed;
  readonly driving = new Driving(this);
  readonly reviewer = new Reviewer(this);
  readonly playback: Playback;
  /** While `busy`, this is still the match before. */
  readonly shown = signal<Shown | null>(null);
  readonly busy = signal(false);
  readonly obstacle = signal<Obstacle | null>(null);
  /** The side whose blocks are on show. */
  readonly studied = signal<Side>('red');
  readonly moment = computed(() => this.shown.value?.replay.at(this.playback.ms.value) ?? null);
  readonly legend = computed(() => this.shown.value?.replay.legend(lang.value) ?? []);

  readonly #record: Recorder;
  readonly #attempts = signal(0);
  readonly #wanted = computed(() => JSON.stringify(this.setup.request.value));
  /** Changes when a model that the match names comes or goes. */
  readonly #modelsAtHand = computed(
    () => models.value.filter(({ id }) => this.#wanted.value.includes(id)).length,
  );
  /** Spares playing the same match again on coming back to the screen. */
  #last: (Played & { key: string }) | null = null;
  /** What was last asked for, whether or not it could be played. */
  #asked: MatchRequest | null = null;
  #start: { ms: number; playing: boolean } | null = null;

  constructor(game: string, record: Recorder, requestFrame: RequestFrame) {
    this.setup = new Setup(game);
    this.handPlayed = new HandPlayed(game);
    this.#record = record;
    this.playback = new Playback(requestFrame);
  }

  /** Follows the setup until the returned function is called, which frees the replay. */
  watch(): () => void {
    void this.handPlayed.load();
    const stop = effect(() => {
      const key = this.#wanted.value;
      void this.#attempts.value;
      void this.#modelsAtHand.value;
      const cancel = new AbortController();
      untracked(() => void this.#play(key, cancel.signal));
      return () => cancel.abort();
    });
    return () => {
      stop();
      this.#show(null);
    };
  }

  /** Shows a match that came from a link or another screen, at the moment `ms`. */
  visit(request: MatchRequest, ms: number, origin?: Origin): void {
    this.#start = { ms, playing: false };
    batch(() => {
      this.setup.startVisit(request, origin);
      this.retry();
    });
  }

  /** Shows one of the user's hand-played matches, as far as it was played. */
  reopen(request: MatchRequest): void {
    this.visit(request, Number.POSITIVE_INFINITY, { reopened: true });
  }

  /** Shows the match with this part for a person, from the moment `ms`. */
  drive(takeover: Takeover | undefined, ms: number, playing: boolean): void {
    // Playing on, changing sides and a new game after the last has ended lose nothing from sight.
    if (takeover && (takeover.earlier || !this.shown.peek()?.summary.person?.waiting)) this.#asked = null;
    this.#start = { ms, playing };
    batch(() => {
      this.setup.drive(takeover);
      this.retry();
    });
  }

  retry(): void {
    this.#attempts.value = this.#attempts.peek() + 1;
  }

  async #play(key: string, signal: AbortSignal): Promise<void> {
    const request = this.setup.request.peek();
    const again = this.#last?.key === key ? this.#last : null;
    const start = this.#start ?? { ms: again ? this.playback.position : usualStart(request), playing: false };
    this.#offerWayBack(request);
    this.#start = null;
    this.playback.pause();
    this.busy.value = true;
    try {
      const faulty = faultySide(request);
      if (faulty) return this.#stopAt(faulty);
      const record = again ? again.record : await this.#record(request, signal);
      if (signal.aborted) return;
      this.#last = { key, request, record };
      this.#show(prepare({ request, record }), start.ms);
      if (start.playing && start.ms < this.playback.duration.peek()) this.playback.play();
    } catch (thrown) {
      if (!signal.aborted) this.#stopAt({ problems: problemsOf(thrown) });
    }
  }

  /** Says so when `next` takes the place of a hand-played match. */
  #offerWayBack(next: MatchRequest): void {
    const left = this.#asked;
    this.#asked = next;
    if (!left?.takeover || isSamePlay(left, next) || !this.handPlayed.holds(left)) return;
    const back = () => {
      const now = this.setup.request.peek();
      if (isSameMatch(left, now)) this.drive(left.takeover, Number.POSITIVE_INFINITY, false);
      else this.reopen(left);
    };
    toast(
      {
        ja: '操作した試合は「自分で操作する」に残しました',
        en: 'The match that you played is kept under Take over',
      },
      { tone: 'info', action: { label: { ja: 'その試合に戻る', en: 'Go back to it' }, run: back } },
    );
  }

  #stopAt(obstacle: Obstacle): void {
    batch(() => {
      this.#show(null);
      this.obstacle.value = obstacle;
    });
  }

  #show(next: Shown | null, ms = 0): void {
    const before = this.shown.peek();
    batch(() => {
      this.shown.value = next;
      this.obstacle.value = null;
      this.busy.value = false;
      if (next) this.playback.load(next.summary.duration_ms, ms);
      else this.playback.pause();
    });
    before?.replay.free();
  }
}

/** A match with a person in it opens where they left it. */
function usualStart({ takeover }: MatchRequest): number {
  return takeover ? Number.POSITIVE_INFINITY : 0;
}

function faultySide(request: MatchRequest): Obstacle | undefined {
  return SIDES.map((side) => {
    const problems = core.checkStrategy(request[side], request.settings[ROBOT_KEY[side]]);
    return { side, problems: problems.filter(({ severity }) => severity === 'error') };
  }).find(({ problems }) => problems.length > 0);
}

function prepare(played: Played): Shown {
  const replay = new core.Replay(played.request, played.record);
  const summary = replay.summary();
  return {
    ...played,
    replay,
    summary,
    aspect: replay.aspect(),
    decisionTimes: mergeTimes(...summary.decisions),
    keyTimes: mergeTimes(summary.log.filter(({ key }) => key).map(({ ms }) => ms)),
  };
}
