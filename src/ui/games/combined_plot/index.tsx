import { withPlotScreens } from '../../plot';
import { screens as withModels } from '../combined';

export const screens = withPlotScreens('combined_plot', withModels);
