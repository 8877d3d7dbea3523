import { batch, computed, type Signal } from '@preact/signals';
import {
  core,
  type MatchRequest,
  type Settings,
  type Side,
  type Takeover,
  type Transcript,
} from '../../base/core';
import { tabMemory } from '../../base/storage/preference';
import { withoutLayout } from '../../shared/blocks/layout';
import { presets } from '../../shared/game';
import { chosenStrategy, isChoice, type StrategyChoice } from '../../shared/library/choice';
import { ours } from '../../shared/team';
import { checkedSettings, hasRobots, ROBOT_KEY, settingsOf } from '../../shared/team/conditions';
import { openVisit } from '../../shared/team/visit';
import { isDriven, isSameMatch, isSeed, waitsForOrders } from './requests';

const FOE = { red: 'blue', blue: 'red' } as const;

const isOwn = ({ from }: StrategyChoice) => from === 'open' || from === 'library';

type Lineup = Record<Side, StrategyChoice> & {
  seed: number;
  /** The side that drives our robot, if not red. */
  us?: Side;
  /** A person's orders, in the match that they were given in. */
  driven?: MatchRequest;
};

/** A match that came from elsewhere. It has settings of its own, so the user's stay as they are. */
type Visit = Lineup & {
  settings: Settings;
  /** Set for one of the user's own hand-played matches. */
  reopened?: boolean;
  /** Set for a link: the version of the simulation that made it. */
  model?: number;
  /** The hash that its maker saw, for as long as nothing here has been changed. */
  hash?: string;
  /** The moves of a game that an outside engine played. Nothing of such a visit can be changed. */
  transcript?: Transcript;
};

/** Where a visit came from, and which side is ours if one is. */
export type Origin = Pick<Visit, 'model' | 'hash' | 'reopened' | 'us'>;

/** Which match to play. A reload finds it again. */
export class Setup {
  readonly visit: Signal<Visit | null>;
  readonly #own: Signal<Lineup>;

  constructor(game: string) {
    this.visit = tabMemory(`match.${game}.visit`, (stored) => visitIn(game, stored));
    this.#own = tabMemory(`match.${game}.own`, (stored) =>
      isLineup(stored) ? stored : { red: { from: 'open' }, blue: firstOpponent(game), seed: 0 },
    );
  }

  readonly lineup = computed((): Lineup => this.visit.value ?? this.#own.value);
  /** The conditions that came with the open strategy, while that is the one that we play. */
  readonly borrowed = computed(() => {
    const lineup = this.#own.value;
    return lineup[lineup.us ?? 'red'].from === 'open' ? openVisit.value : undefined;
  });

  readonly settings = computed((): Settings => {
    if (this.visit.value) return this.visit.value.settings;
    const [lineup, conditions] = [this.#own.value, this.borrowed.value ?? ours.value];
    const { us = 'red' } = lineup;
    const theirs = !chosenStrategy(lineup[FOE[us]]).robot && conditions.their_robot;
    return { ...settingsOf(conditions, us), ...(theirs && { [ROBOT_KEY[FOE[us]]]: theirs }) };
  });

  readonly #strategiesAlone = computed((): MatchRequest => {
    const { red, blue, seed } = this.lineup.value;
    return {
      red: withoutLayout(chosenStrategy(red)),
      blue: withoutLayout(chosenStrategy(blue)),
      seed,
      settings: this.settings.value,
    };
  });

  readonly request = computed((): MatchRequest => {
    const [request, { driven }] = [this.#strategiesAlone.value, this.lineup.value];
    const transcript = this.visit.value?.transcript;
    if (transcript) return { ...request, transcript };
    if (!driven?.takeover) return request;
    if (isSameMatch(driven, request)) return { ...request, takeover: driven.takeover };
    // Orders mean nothing in another match, but whoever played from the start wants a new game.
    const afresh = { ...driven.takeover, orders: [], hand_back: false };
    return afresh.from_ms === 0 && waitsForOrders(afresh) ? { ...request, takeover: afresh } : request;
  });

  /** Gives a person this part in the present match, or none. */
  drive(takeover: Takeover | undefined): void {
    this.change({ driven: takeover && { ...this.#strategiesAlone.peek(), takeover } });
  }

  change(lineup: Partial<Lineup>): void {
    const visit = this.visit.peek();
    if (visit) this.visit.value = { ...visit, ...lineup, hash: undefined };
    else this.#own.value = { ...this.#own.peek(), ...lineup };
  }

  /** Whoever puts their own strategy against one that is not theirs has taken that side. */
  choose(side: Side, choice: StrategyChoice): void {
    const takesIt = isOwn(choice) && !isOwn(this.lineup.peek()[FOE[side]]);
    this.change({ [side]: choice, ...(takesIt && { us: side }) });
  }

  /** Gives the other side one of our rivals, as `lot` draws it. */
  meetRival(lot: number): void {
    const { us = 'red' } = this.#own.peek();
    const conditions = this.borrowed.peek() ?? ours.peek();
    this.change({
      [FOE[us]]: { from: 'file', file: core.drawRival(conditions.rivals, settingsOf(conditions), lot) },
    });
  }

  /** Each strategy takes its robot with it. */
  swapSides(): void {
    const { red, blue, us = 'red' } = this.lineup.peek();
    batch(() => {
      this.change({ red: blue, blue: red, us: FOE[us] });
      const visit = this.visit.peek();
      if (!visit) return;
      const { red_robot, blue_robot, ...shared } = visit.settings;
      this.visit.value = { ...visit, settings: { ...shared, red_robot: blue_robot, blue_robot: red_robot } };
    });
  }

  /** Ends any visit, and plays `choice` as red on our robot. If we were blue, it keeps our opponent. */
  playOwn(choice: StrategyChoice): void {
    batch(() => {
      this.leaveVisit();
      const { us, red, blue } = this.#own.peek();
      if (us === 'blue' || (blue.from === choice.from && red.from !== choice.from && isOwn(blue)))
        this.swapSides();
      this.change({ red: choice, us: 'red', driven: undefined });
    });
  }

  /** Shows `request` in place of the user's own match, until `leaveVisit`. */
  startVisit(request: MatchRequest, origin: Origin = {}): void {
    const { red, blue, seed, settings, takeover, transcript } = request;
    const from = origin.model === undefined ? 'file' : 'link';
    this.visit.value = {
      red: { from, file: red },
      blue: { from, file: blue },
      seed,
      settings,
      transcript,
      driven: takeover && request,
      ...origin,
    };
  }

  leaveVisit(): void {
    this.visit.value = null;
  }
}

function isLineup(stored: unknown): stored is Lineup {
  const { red, blue, seed, us = 'red', driven } = Object(stored);
  return (
    Object.hasOwn(FOE, us) &&
    isChoice(red) &&
    isChoice(blue) &&
    isSeed(seed) &&
    (driven === undefined || isDriven(driven))
  );
}

function visitIn(game: string, stored: unknown): Visit | null {
  if (!isLineup(stored)) return null;
  const { settings } = Object(stored);
  try {
    checkedSettings(game, settings);
    return { ...stored, settings };
  } catch {
    return null;
  }
}

/** A preset that beats the one that the app opens on, so that the first match has a loss to learn from. */
function firstOpponent(game: string): StrategyChoice {
  const preset = presets.peek()[hasRobots(game) ? 2 : 1] ?? presets.peek()[0];
  return preset ? { from: 'preset', id: preset.id } : { from: 'open' };
}
