import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the site be served from any sub-path.
  base: './',
  server: { host: '127.0.0.1', fs: { allow: ['.', '../assets', '../strategies'] } },
  preview: { host: '127.0.0.1' },
  worker: { format: 'iife' },
  // Blockly is one chunk of about 700 kB that cannot be split.
  build: { chunkSizeWarningLimit: 1000 },
  test: { include: ['src/**/*.test.{ts,tsx}'] },
});
