import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';

/** The Match screen, as a user handles it in Japanese. */
export class Viewer {
  constructor(private readonly page: Page) {}

  async start(address = './#/match'): Promise<this> {
    await this.page.goto(address);
    await this.ready();
    return this;
  }

  async ready(): Promise<void> {
    await expect(this.page.locator('.match-stage[aria-busy="false"]')).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  select(name: string): Locator {
    return this.page.getByRole('combobox', { name, exact: true });
  }

  get scrubber(): Locator {
    return this.page.getByRole('slider');
  }

  get seed(): Locator {
    return this.page.getByRole('textbox', { name: 'シード' });
  }

  get scores(): Locator {
    return this.page.locator('.match-points strong');
  }

  get hash(): Locator {
    return this.page.locator('.match-hash code');
  }

  get logRows(): Locator {
    return this.page.getByRole('listbox', { name: 'ログ' }).getByRole('option');
  }

  /** The moment on show, once the next frame has been drawn. */
  async ms(): Promise<number> {
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return Number(await this.scrubber.inputValue());
  }

  /** The field's pixels. */
  async picture(): Promise<string> {
    await this.ms();
    return this.page
      .locator('.match-field canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  async setSeed(seed: number): Promise<void> {
    await this.seed.fill(String(seed));
    await this.seed.press('Enter');
    await this.seed.blur();
    await this.ready();
  }

  /** Answers the file dialog that `action` opens. */
  async give(name: string, json: unknown, action: () => Promise<unknown>): Promise<void> {
    // A select opens the dialog only for a user who has touched the page.
    await this.page.keyboard.press('F8');
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(json)) });
  }

  /** Lets a file with these blocks play one side. */
  async playFile(side: '赤' | '青', name: string, blocks: unknown[], more = {}): Promise<void> {
    const picker = this.select(`${side}の作戦`);
    const file = { format: 'sakusen-strategy', version: 1, game: 'robocon', name, blocks, ...more };
    await this.give('strategy.json', file, () => picker.selectOption({ label: 'ファイルから選ぶ…' }));
    await expect(picker.locator(':checked')).toHaveText(name);
    await this.ready();
  }

  async link(): Promise<string> {
    await this.button('リンク').click();
    const field = this.page.getByRole('textbox', { name: 'リンク' });
    await expect(field).toHaveValue(/link=/);
    const link = await field.inputValue();
    await this.page.keyboard.press('Escape');
    return link;
  }
}
