// Starts the single file: gives each file that is packed into the page an address, and runs the app.

async function unpacked(element) {
  const packed = await fetch(`data:;base64,${element.textContent}`);
  element.remove();
  const stream = packed.body.pipeThrough(new DecompressionStream('gzip'));
  return { ...element.dataset, contents: await new Response(stream).arrayBuffer() };
}

// A browser that is too old has a message in its place.
const app = document.getElementById('app');

async function start() {
  const files = await Promise.all(Array.from(document.querySelectorAll('script[data-name]'), unpacked));
  const isScript = ({ type }) => type === 'text/javascript';
  const addresses = {};
  // A worker has globals of its own, so each script begins with the addresses made before it.
  const rank = (file) => Number(isScript(file)) + Number('entry' in file);
  for (const file of files.sort((a, b) => rank(a) - rank(b))) {
    const prelude = isScript(file) ? `globalThis.PACKED_FILES = ${JSON.stringify(addresses)};\n` : '';
    addresses[file.name] = URL.createObjectURL(new Blob([prelude, file.contents], { type: file.type }));
  }
  await import(addresses[files.at(-1).name]);
}

try {
  if (app) await start();
} catch (error) {
  app.textContent =
    'Sakusen を起動できませんでした。ファイルをコピーし直すか、新しいブラウザで開いてください。' +
    `Sakusen could not start. Copy the file again, or open it in a newer browser. (${error})`;
}
