import encodeQR from 'qr';

const SIDE = 560;

export interface Shot {
  /** Camera pixels to a module, at the code's middle. */
  scale: number;
  /** Radians, in the plane of the screen. */
  turn: number;
  /** Radians, away from the camera. */
  tilt: number;
  /** The lens's blur, as a standard deviation in pixels. */
  blur: number;
  /** How deep the bands are where the screen's pixels beat against the camera's, from 0 to 1. */
  moire: number;
  /** How much of a lamp's reflection washes out one patch, from 0 to 1. */
  glare: number;
  /** Grey levels either way. */
  noise: number;
}

/** A Gaussian blur along the rows, which comes out transposed, so that doing it twice blurs both ways. */
function blurRows(grey: Float32Array, sigma: number) {
  const reach = Math.ceil(sigma * 3);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, at) => Math.exp(-((at - reach) ** 2) / (2 * sigma ** 2)));
  const total = weights.reduce((sum, weight) => sum + weight);
  const blurred = new Float32Array(grey.length);
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++) {
      let sum = 0;
      for (let at = -reach; at <= reach; at++)
        sum += weights[at + reach] * grey[y * SIDE + Math.min(SIDE - 1, Math.max(0, x + at))];
      blurred[x * SIDE + y] = sum / total;
    }
  return blurred;
}

/** What a camera might see of a phone that shows `text`. `random` gives numbers from 0 to 1. */
export function frameOf(text: string, { scale, turn, tilt, blur, moire, glare, noise }: Shot, random: () => number) {
  const modules = encodeQR(text, 'raw', { ecc: 'medium', border: 4 });
  const size = modules.length;
  const distance = size * 3;
  const [cos, sin, lean, squash] = [Math.cos(turn), Math.sin(turn), Math.sin(tilt), Math.cos(tilt)];
  const brightness = (x: number, y: number) => {
    const [across, down] = [(x - SIDE / 2) / scale, (y - SIDE / 2) / scale];
    // From the picture back to the screen, through a pinhole.
    const v = (down * distance) / (distance * squash - down * lean);
    const u = (across * (distance + v * lean)) / distance;
    const dark = modules[Math.floor(u * sin + v * cos + size / 2)]?.[Math.floor(u * cos - v * sin + size / 2)];
    return dark === undefined ? 110 : dark ? 35 : 215;
  };
  const sharp = new Float32Array(SIDE * SIDE).map((_, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    return (brightness(x, y) + brightness(x + 0.5, y) + brightness(x, y + 0.5) + brightness(x + 0.5, y + 0.5)) / 4;
  });

  const [lampX, lampY] = [SIDE * (0.3 + 0.4 * random()), SIDE * (0.3 + 0.4 * random())];
  const [waveX, waveY] = [0.2 + 0.7 * random(), 0.2 + 0.7 * random()];
  const data = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  blurRows(blurRows(sharp, blur), blur).forEach((light, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const banded = light * (1 - (moire * (1 + Math.sin(x * waveX + y * waveY + (x * y) / 9000))) / 2);
    const lamp = glare * Math.exp(-((x - lampX) ** 2 + (y - lampY) ** 2) / 16_000);
    data.fill(banded + (255 - banded) * lamp + (random() * 2 - 1) * noise, at * 4, at * 4 + 3);
  });
  return { data, width: SIDE, height: SIDE };
}
