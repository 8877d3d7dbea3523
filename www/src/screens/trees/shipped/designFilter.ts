import type { Catalogue, Design } from '../../../base/core';

/** What a design does with one function. */
export type Level = 'dropped' | 'kept' | 'boosted';

/** The level that is asked of each function, if any is. */
export type DesignFilter = Record<string, Level | undefined>;

function levelOf({ without, boosted }: Design, name: string): Level {
  return without.includes(name) ? 'dropped' : boosted.includes(name) ? 'boosted' : 'kept';
}

/** Every function of a robot, with the levels that it can have. */
export function functionsOf({ robot }: Catalogue) {
  const signed = (sign: string) =>
    robot.flatMap((it) => (it.sign === sign && 'options' in it ? it.options : []));
  const droppable = signed('−').map(({ name }) => name);
  return signed('+').map((option) => {
    const levels: Level[] = droppable.includes(option.name)
      ? ['dropped', 'kept', 'boosted']
      : ['kept', 'boosted'];
    return { ...option, levels };
  });
}

export function filtered(designs: Design[], filter: DesignFilter): Design[] {
  return designs.filter((design) =>
    Object.entries(filter).every(([name, level]) => !level || levelOf(design, name) === level),
  );
}
