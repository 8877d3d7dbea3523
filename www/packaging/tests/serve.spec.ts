import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { createServer } from 'node:net';
import { extname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { DIST, PACKAGES } from './packages';

const test = base.extend<{ address: URL }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  address: async ({}, use, info) => {
    const running = await PACKAGES.binary(info.outputDir);
    await use(new URL(running.address));
    await running.stop();
  },
});

test('serve has every asset of the site, under the type that browsers want', async ({ address }) => {
  const types = new Map<string, unknown>();
  const assets = readdirSync(join(DIST, 'site/assets')).map((name) => `assets/${name}`);
  for (const path of [...assets, 'index.html', 'sw.js', 'manifest.webmanifest', 'icons/192.png']) {
    const response = await fetch(new URL(`${path}?query`, address));
    const bytes = Buffer.from(await response.arrayBuffer());
    expect(bytes.equals(readFileSync(join(DIST, 'site', path))), path).toBe(true);
    types.set(extname(path), response.headers.get('content-type')?.split(';')[0]);
  }
  expect(Object.fromEntries(types)).toMatchObject({
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.wasm': 'application/wasm',
    '.json': 'application/json',
    '.webmanifest': 'application/manifest+json',
    '.svg': 'image/svg+xml',
    '.png': 'image/png',
    '.otf': 'application/font-sfnt',
  });
});

test('serve answers only to its own names, and only with its own files', async ({ address }) => {
  const { hostname, port } = address;
  for (const [method, host, path, status] of [
    ['GET', `localhost:${port}`, '/', 200],
    ['HEAD', `127.0.0.1:${port}`, '/', 200],
    ['GET', `example.test:${port}`, '/', 403],
    ['GET', `localhost.example.test:${port}`, '/', 403],
    ['POST', `localhost:${port}`, '/', 405],
    ['GET', `localhost:${port}`, '/assets/', 404],
    ['GET', `localhost:${port}`, '/assets/../../Cargo.toml', 404],
  ] as const) {
    const sent = request({ hostname, port, method, path, headers: { host }, agent: false }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    expect(response.resume().statusCode, `${method} ${host}${path}`).toBe(status);
  }
});

test('serve listens on 127.0.0.1 alone', async ({ address }) => {
  test.skip(process.platform !== 'linux', 'Elsewhere a second listener proves nothing.');
  // Linux would refuse this if the server had the port on every address.
  const beside = createServer().listen(Number(address.port), '127.0.0.2');
  await once(beside, 'listening');
  expect(beside.address()).toMatchObject({ port: Number(address.port) });
  beside.close();
});
