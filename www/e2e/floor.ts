/**
 * Runs in a page before the app, and takes away what one of the oldest supported browsers lacks.
 * Every browser test therefore fails if the app leans on one of these.
 */
export function removeLaterFeatures(): void {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const later: [object | undefined, string][] = [
    [AbortSignal, 'any'],
    [Array, 'fromAsync'],
    [ArrayBuffer.prototype, 'transfer transferToFixedLength'],
    [Blob.prototype, 'bytes'],
    [globalThis.Clipboard?.prototype, 'read'],
    [Document.prototype, 'startViewTransition'],
    // Playwright itself needs `checkVisibility`.
    [Element.prototype, 'moveBefore setHTMLUnsafe'],
    [HTMLDialogElement.prototype, 'requestClose'],
    [HTMLElement.prototype, 'popover showPopover hidePopover togglePopover'],
    [iterators, 'drop every filter find flatMap forEach map reduce some take toArray'],
    [Map, 'groupBy'],
    [Object, 'groupBy'],
    [Promise, 'try withResolvers'],
    [RegExp, 'escape'],
    [Response.prototype, 'bytes'],
    [
      Set.prototype,
      'difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union',
    ],
    [globalThis.StorageManager?.prototype, 'estimate'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [URL, 'canParse parse'],
    [globalThis, 'CloseWatcher Iterator requestIdleCallback scheduler showOpenFilePicker showSaveFilePicker'],
  ];
  for (const [owner = {}, names] of later)
    for (const name of names.split(' ')) Reflect.deleteProperty(owner, name);
}
