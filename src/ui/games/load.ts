import type { GameScreens } from '../battle/screens';

export const loadScreens = async (game: string): Promise<GameScreens> =>
  ((await import(`./${game}/index.tsx`)) as { screens: GameScreens }).screens;
