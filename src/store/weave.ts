/** `order`, with each of `others` that it lacks put in after the one that it follows there. */
export function weave<T>(order: readonly T[], others: readonly T[]): T[] {
  const woven = [...order];
  let after = -1;
  for (const item of others) {
    const at = woven.indexOf(item);
    if (at < 0) woven.splice(++after, 0, item);
    else after = at;
  }
  return woven;
}
