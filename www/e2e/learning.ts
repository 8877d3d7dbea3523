import type { Page } from '@playwright/test';
import { downloaded, expect } from './fixtures';

export type Plan = { game: string; learner: string; games?: number; seed?: number };

const TITLES: Record<string, string> = {
  lines: 'ライン評価',
  policy: '方策テーブル',
  'n-tuple': 'N タプル',
  alphazero: 'AlphaZero',
};

/** The Learn screen, as a user drives it. */
export class Learning {
  constructor(private readonly page: Page) {}

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  get status() {
    return this.page.locator('.learn-status');
  }

  async fill(label: string, value: number | string): Promise<void> {
    await this.page.getByLabel(label).fill(String(value));
    await this.page.keyboard.press('Enter');
  }

  async start({ game, learner, games, seed }: Plan): Promise<this> {
    await this.page.goto('./#/learn');
    await this.page.getByRole('combobox', { name: 'ゲーム' }).selectOption(game);
    await this.page.locator('.learn-learner', { hasText: TITLES[learner] }).click();
    if (games !== undefined) await this.fill('自分との対局', games);
    if (seed !== undefined) await this.fill('シード', seed);
    await this.button('学習する').click();
    return this;
  }

  async finished(timeout = 80_000): Promise<void> {
    await expect(this.status).toContainText('学習が終わりました', { timeout });
  }

  /** The games of self-play that the screen shows. */
  async games(): Promise<number> {
    return Number(/[\d,]+/.exec((await this.status.textContent()) ?? '')?.[0].replaceAll(',', ''));
  }

  async exported(what: 'モデル' | '途中経過') {
    await this.button('書き出す').click();
    return downloaded(this.page, () => this.page.getByRole('menuitem', { name: what }).click());
  }

  async open(file: string | { name: string; mimeType: string; buffer: Buffer }): Promise<void> {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.button('ファイルを開く').click(),
    ]);
    await chooser.setFiles(file);
  }
}
