import { isIos } from '../../platform/device';

/** What to do on a phone whose screen the app cannot keep on. */
export const sleepAdvice = (): string =>
  isIos()
    ? 'To keep the screen on: Settings, Display & Brightness, Auto-Lock, Never.'
    : 'To keep the screen on, lengthen its timeout in the phone’s display settings.';
