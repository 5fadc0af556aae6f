import type { AnyScreens } from '../battle/screens';

export const loadScreens = async (game: string): Promise<AnyScreens> =>
  ((await import(`./${game}/index.tsx`)) as { screens: AnyScreens }).screens;
