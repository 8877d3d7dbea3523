import type { Locator, Page } from '@playwright/test';
import { downloaded, expect } from './fixtures';

/** The Build screen, as a user handles it. */
export class Editor {
  constructor(private readonly page: Page) {}

  async start(): Promise<this> {
    await this.page.goto('./');
    await expect(this.hat).toBeVisible();
    return this;
  }

  get hat(): Locator {
    return this.page.locator('.strategy_hat');
  }

  get name(): Locator {
    return this.page.getByRole('textbox', { name: /作戦の名前|Name of the strategy/ });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** The blocks of a type that are on the workspace. Each holds the blocks below it too. */
  blocks(type: string): Locator {
    return this.page.locator(`.blocklySvg .${type}`);
  }

  /** The numbers of the blocks that refill sakura which show `value`. */
  refillsUpTo(value: number): Locator {
    return this.blocks('do_robocon_refill_sakura').locator('> .blocklyNumberField', {
      hasText: String(value),
    });
  }

  /** Opens a shelf, and gives its blocks of a type. */
  async shelf(name: string, type: string): Promise<Locator> {
    await this.page.getByRole('treeitem', { name, exact: true }).click();
    return this.page.locator(`.blocklyFlyout .blocklyBlockCanvas > .${type}`);
  }

  /** Drags a block with the mouse until its top left corner is at `to`. */
  async drag(block: Locator, to: { x: number; y: number }): Promise<void> {
    const { x, y } = await outline(block);
    const grip = { x: 8, y: 16 };
    await this.page.mouse.move(x + grip.x, y + grip.y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + grip.x + 40, y + grip.y, { steps: 3 });
    await this.page.mouse.move(to.x + grip.x, to.y + grip.y, { steps: 6 });
    await this.page.mouse.up();
  }

  async openFile(name: string, contents: string | Buffer): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button('ファイルを開く').click();
    await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(contents) });
  }

  /** Opens a strategy of the robot contest with these blocks. */
  async openBlocks(blocks: unknown[], more = {}): Promise<void> {
    const before = await this.hat.elementHandle();
    await this.openFile('試し.json', JSON.stringify(strategy(blocks, more)));
    await before?.waitForElementState('hidden');
    await expect(this.name).toHaveValue('試し');
  }

  async exported() {
    const { bytes } = await downloaded(this.page, () => this.button('書き出す').click());
    return JSON.parse(bytes.toString());
  }
}

export function strategy(blocks: unknown[], more = {}) {
  return { format: 'sakusen-strategy', version: 1, game: 'robocon', blocks, ...more };
}

/** Where a block's own shape is, without the blocks below it. */
export async function outline(block: Locator) {
  const box = await block.locator('> .blocklyPath').first().boundingBox();
  if (!box) throw new Error('the block is not on the screen');
  return box;
}

/** The place that joins a block under `block`. */
export async function under(block: Locator) {
  const { x, y, height } = await outline(block);
  return { x, y: y + height - 6 };
}
