import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

/** Few, as on many a school's server. */
const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A plain static host on loopback, whose contents a test can change. Browsers may cache none of them. */
export class Host {
  /** The folder that is served at each sub-path, such as `/club/`. */
  readonly sites = new Map<string, string>();
  readonly requests: string[] = [];
  /** May delay a file, or give other contents in its place. */
  meddle: (path: string) => Promise<string | undefined> | string | undefined = () => undefined;
  /** While false, every connection is cut. */
  reachable = true;

  readonly #server = createServer(async ({ url = '', socket }, response) => {
    if (!this.reachable) return socket.destroy();
    const path = new URL(url, 'http://host').pathname.replace(/\/$/, '/index.html');
    this.requests.push(path);
    const [base, folder] = [...this.sites].findLast(([base]) => path.startsWith(base)) ?? [];
    const file = base && folder && (await readFile(join(folder, path.slice(base.length))).catch(() => null));
    const contents = (await this.meddle(path)) ?? file;
    const type = MEDIA_TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(contents ? 200 : 404, { 'content-type': type, 'cache-control': 'no-store' });
    response.end(contents ?? '');
  });

  static async start(): Promise<Host> {
    const host = new Host();
    await new Promise<void>((listening) => host.#server.listen(0, '127.0.0.1', listening));
    return host;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
