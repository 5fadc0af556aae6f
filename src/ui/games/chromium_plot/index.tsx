import { withPlotScreens } from '../../plot';
import { screens as withModels } from '../chromium';

export const screens = withPlotScreens('chromium_plot', withModels);
