import init from '../generated/sakusen_web.js';
import wasmUrl from '../generated/sakusen_web_bg.wasm?url';

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core's code, fetched and compiled once for the page and all its workers. */
export function compiledCore(): Promise<WebAssembly.Module> {
  compiled ??= fetch(wasmUrl).then(async (response) => {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    // Streaming needs the right media type, which not every static host sends.
    return response.headers.get('content-type') === 'application/wasm'
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  });
  return compiled;
}

/** Makes the core callable on this thread. */
export async function loadCore(): Promise<void> {
  await init({ module_or_path: await compiledCore() });
}
