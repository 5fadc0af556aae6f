import { withoutPlot } from '../../rules/list';
import type { AnyScreens } from '../battle/screens';

export async function loadScreens(game: string): Promise<AnyScreens> {
  // The plot is not drawn through `lazy`, which would fetch these styles for it.
  const styles = withoutPlot(game) !== game && import('../parts/screens.css');
  const [{ screens }] = await Promise.all([import(`./${game}/index.tsx`) as Promise<{ screens: AnyScreens }>, styles]);
  return screens;
}
