import { batch, computed, type Signal } from '@preact/signals';
import type { MatchRequest, Settings, Side, Takeover, Transcript } from '../../base/core';
import { tabMemory } from '../../base/storage/preference';
import { withoutLayout } from '../../shared/blocks/layout';
import { presets } from '../../shared/game';
import { chosenStrategy, isChoice, type StrategyChoice } from '../../shared/library/choice';
import { ownSettings, rememberSettings } from '../../shared/settings/remembered';
import { checkedSettings, withSidesSwapped } from '../../shared/settings/settings';
import { isDriven, isSameMatch, isSeed } from './requests';

type Lineup = Record<Side, StrategyChoice> & {
  seed: number;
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

/** Where a visit came from, if not from another screen. */
export type Origin = Pick<Visit, 'model' | 'hash' | 'reopened'>;

/** Which match to play. A reload finds it again. */
export class Setup {
  readonly visit: Signal<Visit | null>;
  readonly #own: Signal<Lineup>;

  constructor(game: string) {
    this.visit = tabMemory(`match.${game}.visit`, (stored) => visitIn(game, stored));
    this.#own = tabMemory(`match.${game}.own`, (stored) =>
      isLineup(stored) ? stored : { red: { from: 'open' }, blue: firstOpponent(), seed: 0 },
    );
  }

  readonly lineup = computed((): Lineup => this.visit.value ?? this.#own.value);
  readonly settings = computed(() => this.visit.value?.settings ?? ownSettings.value);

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
    return afresh.from_ms === 0 ? { ...request, takeover: afresh } : request;
  });

  /** Gives a person this part in the present match, or none. */
  drive(takeover: Takeover | undefined): void {
    this.change({ driven: takeover && { ...this.#strategiesAlone.peek(), takeover } });
  }

  change({ settings, ...lineup }: Partial<Lineup & { settings: Settings }>): void {
    const visit = this.visit.peek();
    batch(() => {
      if (visit) {
        this.visit.value = { ...visit, ...lineup, settings: settings ?? visit.settings, hash: undefined };
      } else {
        this.#own.value = { ...this.#own.peek(), ...lineup };
        if (settings) rememberSettings(settings);
      }
    });
  }

  /** Each strategy takes its robot with it. */
  swapSides(): void {
    const { red, blue } = this.lineup.peek();
    this.change({ red: blue, blue: red, settings: withSidesSwapped(this.settings.peek()) });
  }

  /** Makes red the strategy that is open in Build. If that was blue, it keeps its opponent. */
  playOpenStrategy(): void {
    if (this.visit.peek()?.transcript) this.leaveVisit();
    const { red, blue } = this.lineup.peek();
    if (this.lineup.peek().driven) this.drive(undefined);
    if (red.from === 'open') return;
    if (blue.from === 'open') this.swapSides();
    else this.change({ red: { from: 'open' } });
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
  const { red, blue, seed, driven } = Object(stored);
  return isChoice(red) && isChoice(blue) && isSeed(seed) && (driven === undefined || isDriven(driven));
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

/** The second preset, since the app opens on the first and a mirror match teaches little. */
function firstOpponent(): StrategyChoice {
  const preset = presets.peek()[1] ?? presets.peek()[0];
  return preset ? { from: 'preset', id: preset.id } : { from: 'open' };
}
