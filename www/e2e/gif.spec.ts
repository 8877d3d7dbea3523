import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { sakusen } from './cli';
import { downloaded, expect, expectAccessible, test } from './fixtures';
import { Viewer } from './viewer';

/** A GIF as the browser's own decoder reads it, which shares no code with our writer. */
function decode(page: Page, bytes: Buffer) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const delays: number[] = [];
    const pictures = new Set<string>();
    const canvas = document.createElement('canvas');
    for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 0); frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      delays.push((image.duration ?? 0) / 1000);
      if (frameIndex % 20 === 0) {
        Object.assign(canvas, { width: image.displayWidth, height: image.displayHeight });
        canvas.getContext('2d')?.drawImage(image, 0, 0);
        pictures.add(canvas.toDataURL());
      }
      image.close();
    }
    return { width: canvas.width, delays, distinctSamples: pictures.size };
  }, bytes.toString('base64'));
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

test('a match is saved as a GIF', async ({ page }, info) => {
  const viewer = await new Viewer(page).start();

  await test.step('a long GIF shows its progress and can be cancelled, and the next is made', async () => {
    await viewer.button('GIF に書き出す').click();
    await viewer.select('幅').selectOption('1140');
    await viewer.select('速さ').selectOption('0.5');
    const progress = page.getByRole('progressbar');
    await expect.poll(() => progress.evaluate((bar: HTMLProgressElement) => bar.value)).toBeGreaterThan(0);
    await viewer.button('中止').click();
    await expect(viewer.button('もう一度作る')).toBeVisible();
    await expect(viewer.button('GIF を保存')).toBeDisabled();
    await viewer.select('幅').selectOption('380');
    await viewer.select('速さ').selectOption('20');
    await expect(viewer.button('GIF を保存')).toBeEnabled();
    await page.keyboard.press('Escape');
  });

  await test.step('a downloaded GIF decodes, and has the same bytes as the command line makes', async () => {
    await viewer.setSeed(3);
    const duration = Number(await viewer.scrubber.getAttribute('max'));
    await viewer.scrubber.fill('12500');
    await viewer.button('GIF に書き出す').click();
    const save = () => downloaded(page, () => viewer.button('GIF を保存').click());
    const fromCommandLine = (...options: string[]) => {
      const path = info.outputPath('cli.gif');
      sakusen('gif', 'presets/01', 'presets/03', '--seed', '3', '--lang', 'ja', '-o', path, ...options);
      return readFileSync(path);
    };

    await viewer.select('幅').selectOption('570');
    await viewer.select('速さ').selectOption('10');
    const whole = await save();
    await expect(page.getByRole('img', { name: 'できあがった GIF' })).toHaveJSProperty('naturalWidth', 570);
    await expectAccessible(page);
    expect(whole.name).toMatch(/^飛び最速 vs .+ 3\.gif$/);
    expect(whole.bytes.length).toBeLessThan(1e6);
    const { width, delays, distinctSamples } = await decode(page, whole.bytes);
    expect([width, delays.at(-1), distinctSamples]).toEqual([570, 3000, Math.ceil(delays.length / 20)]);
    expect(Math.abs(sum(delays.slice(0, -1)) - duration / 10)).toBeLessThanOrEqual(50);
    expect(whole.bytes.equals(fromCommandLine('--speed', '10', '--size', '570'))).toBe(true);

    await viewer.select('範囲').selectOption('5');
    await viewer.select('速さ').selectOption('2');
    await viewer.select('幅').selectOption('380');
    const part = await save();
    expect(sum((await decode(page, part.bytes)).delays)).toBe(5000 / 2 + 3000);
    const options = ['--from', '12.5', '--seconds', '5', '--speed', '2', '--size', '380'];
    expect(part.bytes.equals(fromCommandLine(...options))).toBe(true);
  });
});
