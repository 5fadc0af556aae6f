import type { Blow } from './blows';

/** A burst of noise that dies away, while its filter slides between two pitches. Times are in seconds. */
type Burst = [start: number, length: number, loudness: number, filter: BiquadFilterType, fromHz: number, toHz: number];

const CARD: Burst = [0, 0.07, 0.4, 'highpass', 2000, 6000];
const THUD: Burst = [0.04, 0.45, 1, 'lowpass', 1800, 120];
const crackle = (start: number): Burst => [start, 0.04, 0.5, 'bandpass', 3200, 1800];

const SOUNDS: Record<Blow, Burst[]> = {
  hit: [THUD],
  fire: [THUD, [0.15, 0.9, 0.5, 'bandpass', 400, 1500], ...[0.3, 0.41, 0.47, 0.63, 0.78].map(crackle)],
  loss: [THUD, [0.25, 1.6, 1, 'lowpass', 1200, 60], [0.7, 1.8, 0.4, 'bandpass', 1600, 250]],
};

const NOISE_SECONDS = 2;
let made: { audio: AudioContext; noise: AudioBuffer } | undefined;

function make(): NonNullable<typeof made> {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return { audio, noise };
}

/** Sounds are made here, so there is nothing to download. */
export function play(blow: Blow, dealt: boolean): void {
  const { audio, noise } = (made ??= make());
  // A phone suspends it while the app is in the background.
  void audio.resume();
  for (const [delay, length, loudness, type, fromHz, toHz] of [...(dealt ? [CARD] : []), ...SOUNDS[blow]]) {
    const start = audio.currentTime + delay;
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const [filter, volume] = [new BiquadFilterNode(audio, { type }), new GainNode(audio)];
    filter.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + length);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.005, start + length);
    source.connect(filter).connect(volume).connect(audio.destination);
    source.start(start, 0, length);
  }
}
