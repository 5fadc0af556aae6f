/** An iPhone or iPad, in any browser. An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

/** Opened from its own icon. The media query alone misses that on iOS: webkit.org/b/264218. */
export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

/** False on anything but iOS, and where the version is not told. */
export function isIosBefore(major: number, minor: number): boolean {
  const [, first, second] = /(?:OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
  return isIos() && (Number(first) - major || Number(second) - minor) < 0;
}
