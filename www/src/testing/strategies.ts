import type { Catalogue, Param, StrategyFile } from '../base/core';

/** The contract's limits. */
const MOST_BLOCKS = 2000;
const MOST_LEVELS = 32;

const TEXTS = ['作戦 🌸', ' two\nlines ', '<img src=x onerror=alert(1)>', '%{BKY_UNDO} %1', ''];

/** Makes random valid strategies for any catalogue; the same seed makes the same ones. */
export class StrategyMaker {
  constructor(
    private readonly catalogue: Catalogue,
    private state: number,
  ) {}

  /** A strategy that uses every way of spelling things. */
  any(): StrategyFile {
    return this.file(this.list(3), {
      ...this.maybe({ name: this.text() }),
      ...this.maybe({ notes: this.text() }),
    });
  }

  /** As many blocks as a file may have, in one list. */
  longest(): StrategyFile {
    return this.file(Array.from({ length: MOST_BLOCKS }, () => this.action()));
  }

  /** `if`s nested as deeply as a file may have them, around a condition that is too. */
  deepest(): StrategyFile {
    let condition: unknown = this.comparison();
    for (let level = 0; level < MOST_LEVELS; level++) {
      condition = this.pick([
        { not: condition },
        { all: [condition] },
        { any: [this.comparison(), condition] },
      ]);
    }
    let blocks: unknown[] = [{ if: condition, then: [this.action()] }];
    for (let level = 1; level < MOST_LEVELS; level++) {
      const branches = this.pick([{ then: blocks }, { then: [this.action()], else: blocks }]);
      blocks = [{ if: this.comparison(), ...branches }];
    }
    return this.file(blocks);
  }

  private file(blocks: unknown[], more = {}): StrategyFile {
    return {
      format: 'sakusen-strategy',
      version: 1,
      game: this.catalogue.game,
      ...more,
      blocks,
    } as StrategyFile;
  }

  private list(depth: number): unknown[] {
    return Array.from({ length: this.below(5) }, () => ({
      ...(depth > 0 && this.below(3) === 0 ? this.branch(depth) : this.action()),
      ...this.maybe(this.maybe({ disabled: this.below(3) > 0 })),
      ...this.maybe(this.maybe({ comment: this.pick(TEXTS) })),
    }));
  }

  private branch(depth: number) {
    const kind = this.below(6);
    if (kind === 0) return { times: 1 + this.below(9), then: this.list(depth - 1) };
    if (kind === 1) return { in_order: this.list(depth - 1) };
    return {
      if: this.condition(3),
      then: this.list(depth - 1),
      ...this.maybe({ else: this.list(depth - 1) }),
    };
  }

  private action() {
    const { name, args } = this.pick(this.catalogue.blocks);
    // At most one number leaves its default, which keeps a pair such as from and to in order.
    const varied = args.length > 0 ? this.pick(args) : undefined;
    const spelled = args
      .filter((arg) => this.below(2) === 0 || arg.default === '')
      .map((arg) => [arg.name, 'min' in arg && arg !== varied ? arg.default : this.argument(arg)]);
    const stick = this.catalogue.robot.length > 0 && this.maybe(this.maybe({ stick: this.below(3) > 0 }));
    return { do: name, ...Object.fromEntries(spelled), ...stick };
  }

  private argument(param: Param) {
    switch (param.kind) {
      case 'integer':
        return param.min + this.below(param.max - param.min + 1);
      case 'number':
        return this.pick([param.min, param.max, param.min + (param.max - param.min) / (2 + this.below(20))]);
      case 'choice':
        return this.pick(param.options).name;
      case 'model':
        return this.pick([...param.options.map(({ name }) => name), '0123456789abcdef']);
      case 'flag':
        return this.below(2) === 0;
      case 'set':
        return param.options.flatMap(({ name }) => (this.below(2) === 0 ? [name] : [])).reverse();
    }
  }

  private condition(depth: number): unknown {
    const kind = depth > 0 ? this.pick(['all', 'any', 'not', 'ever', '', '', '']) : '';
    if (kind === '') return this.comparison();
    if (kind === 'not' || kind === 'ever') return { [kind]: this.condition(depth - 1) };
    return { [kind]: Array.from({ length: this.below(5) }, () => this.condition(depth - 1)) };
  }

  private comparison() {
    const value = () =>
      this.below(2) === 0
        ? this.pick(this.catalogue.quantities).name
        : this.pick([0, 1, 170, -15, 0.1, 1e-7, 123456.789]);
    return [value(), this.pick(['>=', '<', '>', '<=', '==', '!=']), value()];
  }

  private text() {
    return this.pick([...TEXTS, { ja: 'あ', en: 'a' }, { ja: '日本語だけ' }, { en: 'English only' }]);
  }

  private maybe(keys: object): object {
    return this.below(2) === 0 ? keys : {};
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** A linear congruential generator, of which only the high bits are used. */
  private below(bound: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }
}
