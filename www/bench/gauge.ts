import type { CDPSession, Page } from '@playwright/test';

/** Runs first in the page and in each worker, and keeps the memory of each wasm instance. */
const WATCH_WASM = `{
  const instantiate = WebAssembly.instantiate;
  const memories = (globalThis.wasmMemories = []);
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memories.push(instance.exports.memory);
    return instance;
  };
}`;
const WASM_BYTES = 'wasmMemories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)';

const megabytes = (sizes: number[]) => Number((sizes.reduce((sum, size) => sum + size, 0) / 1e6).toFixed(2));

/** Reads what a page and its workers hold. Make it before the page loads. */
export async function memoryGauge(page: Page) {
  await page.addInitScript(WATCH_WASM);
  await page.context().route(/\/worker-[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: WATCH_WASM + (await response.text()) });
  });
  const session = await page.context().newCDPSession(page);
  return async () => {
    const workerHeaps = await heapsOfWorkers(session);
    // What a finaliser lets go of is collected the second time.
    await session.send('HeapProfiler.collectGarbage');
    await page.waitForTimeout(200);
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    return {
      'heap MB': megabytes([(await session.send('Runtime.getHeapUsage')).usedSize]),
      'wasm MB': megabytes([await page.evaluate<number>(WASM_BYTES)]),
      nodes,
      listeners: jsEventListeners,
      workers: workerHeaps.length,
      'their heap MB': megabytes(workerHeaps),
      'their wasm MB': megabytes(
        await Promise.all(page.workers().map((it) => it.evaluate<number>(WASM_BYTES))),
      ),
    };
  };
}

/** Playwright gives no session for a worker, so the messages go through the page's. */
async function heapsOfWorkers(session: CDPSession): Promise<number[]> {
  const { targetInfos } = await session.send('Target.getTargets');
  const sizes = [];
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId });
    await ask(session, sessionId, 'HeapProfiler.collectGarbage');
    sizes.push((await ask(session, sessionId, 'Runtime.getHeapUsage')).usedSize);
    await session.send('Target.detachFromTarget', { sessionId });
  }
  return sizes;
}

function ask(session: CDPSession, sessionId: string, method: string): Promise<{ usedSize: number }> {
  return new Promise((resolve, reject) => {
    function hear({ message }: { message: string }) {
      const { id, result, error } = JSON.parse(message);
      if (id === undefined) return;
      session.off('Target.receivedMessageFromTarget', hear);
      if (error) reject(new Error(`${method}: ${error.message}`));
      else resolve(result);
    }
    session.on('Target.receivedMessageFromTarget', hear);
    session
      .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) })
      .catch(reject);
  });
}
