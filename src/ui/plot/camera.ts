import type { HTMLAttributes, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../rules/plot/hex';
import type { Box } from './shapes';

/** The point of the sea in the middle of the pane, and pixels to a hex. */
interface Look {
  x: number;
  y: number;
  scale: number;
}

/** What to show until the player pans or zooms. A new `key` brings the camera back. */
export interface Framing {
  key: string;
  /** In view before anything else. */
  must: Box;
  /** In view too, if that leaves a hex at `least` pixels. */
  wish: Box;
  least: number;
  /** For hexes that are to be tapped: they stay a thumb wide, even if then only this point of `must` is in view. */
  helm?: Point;
}

export interface Camera extends Look {
  width: number;
  height: number;
  /** The player has taken it over. */
  held: boolean;
  toScreen(point: Point): Point;
  /** The point of the sea under a tap, or nothing if the tap ended a drag. */
  tapped(event: MouseEvent): Point | undefined;
  zoom(factor: number): void;
  /** Brings a point into view, if it is not. */
  show(point: Point): void;
  gestures: HTMLAttributes<HTMLDivElement>;
}

const THUMB_PX = 44;
const MOST_FRAMED = 50;
const MOST = 110;
const GLIDE_MS = 450;
/** A finger that strays further is dragging. */
const SLIP_PX = 9;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

const scaleFor = (box: Box, [width, height]: Point): number =>
  Math.min(width / (box.right - box.left), height / (box.bottom - box.top));

export function framed({ must, wish, least, helm }: Framing, size: Point, own?: number): Look {
  const floor = helm ? THUMB_PX : 0;
  const fits = scaleFor(wish, size) >= Math.max(least, floor);
  const roomy = Math.min(MOST_FRAMED, scaleFor(must, size), fits ? scaleFor(wish, size) : THUMB_PX);
  const scale = own ?? Math.max(floor, roomy);
  const along = (low: 'left' | 'top', high: 'right' | 'bottom', pixels: number, kept?: number): number => {
    const [from, to] = [must[high] - pixels / scale / 2, must[low] + pixels / scale / 2];
    const [middle, wished] = [(from + to) / 2, clamp((wish[low] + wish[high]) / 2, from, to)];
    const slack = Math.max(0, pixels / scale / 2 - 0.6);
    if (from > to) return kept === undefined ? middle : clamp(middle, kept - slack, kept + slack);
    // What is out of sight anyway only draws the camera a little its way.
    return fits ? wished : middle + (wished - middle) / 3;
  };
  return { x: along('left', 'right', size[0], helm?.[0]), y: along('top', 'bottom', size[1], helm?.[1]), scale };
}

/** Pans by dragging, and zooms by pinch, wheel or button. */
export function useCamera(pane: RefObject<HTMLElement | null>, sea: Box, framing: Framing): Camera {
  const [size, setSize] = useState<Point>([0, 0]);
  const [look, setLook] = useState<Look>();
  const [held, setHeld] = useState(false);
  const live = useRef({ look, frame: 0, ownScale: undefined as number | undefined, dragged: false }).current;
  const fingers = useRef(new Map<number, Point>()).current;
  const [width, height] = size;
  const put = (next: Look): void => setLook((live.look = next));

  function glide(to: Look): void {
    const [from, began] = [live.look, performance.now()];
    cancelAnimationFrame(live.frame);
    if (!from || matchMedia('(prefers-reduced-motion: reduce)').matches) return put(to);
    const step = (): void => {
      const left = Math.max(0, 1 - (performance.now() - began) / GLIDE_MS) ** 3;
      const part = (key: keyof Look): number => to[key] + (from[key] - to[key]) * left;
      put({ x: part('x'), y: part('y'), scale: part('scale') });
      if (left > 0) live.frame = requestAnimationFrame(step);
    };
    step();
  }

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return undefined;
    const measure = (): void => setSize([element.clientWidth, element.clientHeight]);
    const watch = new ResizeObserver(measure);
    watch.observe(element);
    measure();
    return () => {
      watch.disconnect();
      cancelAnimationFrame(live.frame);
    };
  }, []);
  useLayoutEffect(() => {
    if (width > 0 && height > 0) glide(framed(framing, size, live.ownScale));
  }, [framing.key, width, height]);

  const fromMiddle = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0 } = pane.current?.getBoundingClientRect() ?? {};
    return [clientX - left - width / 2, clientY - top - height / 2];
  };

  /** Puts the sea that was at one point of the pane at another. */
  function carry(from: Point, to: Point, factor: number): void {
    if (!live.look) return;
    const { x, y, scale: was } = live.look;
    const scale = clamp(was * factor, Math.min(was, 0.9 * scaleFor(sea, size)), MOST);
    cancelAnimationFrame(live.frame);
    if (factor !== 1) live.ownScale = scale;
    setHeld(true);
    put({
      x: clamp(x + from[0] / was - to[0] / scale, sea.left, sea.right),
      y: clamp(y + from[1] / was - to[1] / scale, sea.top, sea.bottom),
      scale,
    });
  }

  function drag(event: PointerEvent): void {
    const [was, now] = [fingers.get(event.pointerId), fromMiddle(event)];
    if (!was || event.buttons === 0) return;
    const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
    if (!live.dragged && apart(was, now) < SLIP_PX) return;
    live.dragged = true;
    pane.current?.setPointerCapture(event.pointerId);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    if (!other) return carry(was, now, 1);
    const between = ([x, y]: Point): Point => [(x + other[0]) / 2, (y + other[1]) / 2];
    carry(between(was), between(now), Math.max(1, apart(now, other)) / Math.max(1, apart(was, other)));
  }

  const { x, y, scale } = look ?? { x: 0, y: 0, scale: 0 };
  const toScreen = ([east, south]: Point): Point => [width / 2 + (east - x) * scale, height / 2 + (south - y) * scale];
  const lift = ({ pointerId }: PointerEvent): void => void fingers.delete(pointerId);
  return {
    ...{ x, y, scale, width, height, held, toScreen },
    tapped(event) {
      const [across, down] = fromMiddle(event);
      return live.dragged ? undefined : [x + across / scale, y + down / scale];
    },
    zoom: (factor) => carry([0, 0], [0, 0], factor),
    show(point) {
      const [across, down] = toScreen(point);
      if (across < 0 || across > width || down < 0 || down > height) glide({ x: point[0], y: point[1], scale });
    },
    gestures: {
      onPointerDown(event) {
        if (event.isPrimary) fingers.clear();
        live.dragged = fingers.set(event.pointerId, fromMiddle(event)).size > 1;
      },
      onPointerMove: drag,
      onPointerUp: lift,
      onPointerCancel: lift,
      onWheel(event) {
        if (!event.ctrlKey) return;
        event.preventDefault();
        carry(fromMiddle(event), fromMiddle(event), Math.exp(-event.deltaY / 200));
      },
    },
  };
}
