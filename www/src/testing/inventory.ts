export function isListedKey(key: string): boolean {
  return Object.keys(KEYS).some((it) =>
    it.endsWith('.') ? key.startsWith(`sakusen.${it}`) : key === `sakusen.${it}`,
  );
}
