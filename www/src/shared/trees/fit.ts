import type { TreeNode } from '../../base/core';

/** How many columns `nodes` take when every two-way question has its answers side by side. */
export function breadth(nodes: TreeNode[]): number {
  const of = (node: TreeNode): number => {
    if (node.kind === 'action') return 1;
    if (node.kind === 'combination') return breadth(node.nodes);
    return Math.max(1, breadth(node.yes) + breadth(node.no));
  };
  return Math.max(0, ...nodes.map(of));
}

/** A way to set the card: in so many columns, and then scaled. */
export type Fit = { columns: number; scale: number };

const LARGEST = 1.4;
const SMALLEST = 0.02;
const STEP = 0.94;
/** One column is easier to follow, so more are used only for print that is this much larger. */
const WORTH_COLUMNS = 1.25;

/** The largest print that `fits` the page. */
export function bestFit(fits: (fit: Fit) => boolean): Fit {
  let best = { columns: 1, scale: SMALLEST };
  for (const columns of [1, 2, 4]) {
    const least = columns === 1 ? SMALLEST : best.scale * WORTH_COLUMNS;
    let scale = columns === 1 ? LARGEST : 1 / Math.sqrt(columns);
    while (scale > least && !fits({ columns, scale })) scale *= STEP;
    if (scale > least) best = { columns, scale };
  }
  return best;
}
