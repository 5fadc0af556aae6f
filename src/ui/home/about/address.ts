export interface Address {
  /** The app's front door, with no screen or code in it. */
  url: string;
  /** Who else can open it: nobody, phones on the same network, or anyone. */
  reach: 'device' | 'network' | 'world';
  /** Only then can it be installed and kept offline. */
  secure: boolean;
}

const THIS_DEVICE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_NUMBER = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\[f[cde][\da-f]{2}:)/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|internal|home\.arpa)$/;

function reachOf({ protocol, hostname }: URL): Address['reach'] {
  if (!protocol.startsWith('http') || THIS_DEVICE.test(hostname)) return 'device';
  return PRIVATE_NUMBER.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'world';
}

export function appAddress(href: string): Address {
  const url = new URL(href);
  url.hash = url.search = url.username = url.password = '';
  return { url: url.href, reach: reachOf(url), secure: url.protocol === 'https:' };
}
