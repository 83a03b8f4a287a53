/** Chance, from the browser's secure generator. */

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

function die(): number {
  // Values past the last whole multiple of six would favour the low faces.
  const limit = 2 ** 32 - (2 ** 32 % 6);
  for (;;) {
    const value = randomSeed();
    if (value < limit) return (value % 6) + 1;
  }
}

export const throwDice = (): string => `${die()}-${die()}`;
