import { prepareZXingModule, purgeZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasm from 'zxing-wasm/reader/zxing_reader.wasm?url';

/** Left to itself, the library would fetch its WebAssembly from another site. */
const overrides = { locateFile: (): string => wasm };

/** Call before `readQr`. */
export async function loadDecoder(): Promise<void> {
  try {
    await prepareZXingModule({ overrides, fireImmediately: true });
  } catch (cause) {
    // Or the failure would be remembered for the next try.
    purgeZXingModule();
    throw new Error('The code reader did not load. Try again with a signal, or paste the code.', { cause });
  }
}

/** What the QR code in a picture says, if there is one. */
export async function readQr(pixels: ImageData): Promise<string | undefined> {
  const [found] = await readBarcodes(pixels, {
    formats: ['QRCode'],
    maxNumberOfSymbols: 1,
    // Plimsoll's codes are dark on light, and a QR code is found whichever way up it is.
    tryInvert: false,
    tryRotate: false,
    // Halving loses a screen's moiré and keeps the modules, which the usual third does not.
    downscaleFactor: 2,
  });
  return found?.text;
}
