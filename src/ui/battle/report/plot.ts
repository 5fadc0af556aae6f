import { totalCourse, type Course, type Point, type Report, type ShipReport } from '../../../rules/battle/report';
import { plural } from '../../../rules/words';
import { endWords, isLost, isUntouched, sidesIn, standingWords } from './words';

/** A place on a chart, from 0 to 1 across and down. The screen and the picture draw the same plot at their own sizes. */
export interface Spot {
  x: number;
  y: number;
}

export interface Plot {
  name: string;
  /** A side's total, rather than a ship. */
  total: boolean;
  course: Course;
  /** "9 of 16", or how she ended. */
  note: string;
  lost: boolean;
  line: Spot[];
  /** Figures to print on the line, as many as have room. */
  readings: (Spot & { value: number })[];
  ticks: { x: number; turn: number }[];
}

/** Past this many, a side gets a total and its untouched ships get no chart. */
const FEW = 6;
/** The least gap between two printed figures, as a share of the width. */
const ROOM = 0.09;

/** The turns at the two ends of every chart. */
interface Scale {
  from: number;
  to: number;
}

function ticksFor({ from, to }: Scale): Plot['ticks'] {
  const turns = to - from;
  const step = [1, 2, 5, 10, 20, 50].find((size) => turns / size <= 8) ?? Math.ceil(turns / 400) * 100;
  return Array.from({ length: Math.floor(turns / step) + 1 }, (_, index) => ({
    x: (index * step) / turns,
    turn: from + index * step,
  }));
}

function shape(
  course: Course,
  scale: Scale,
  lastTurn = scale.to,
): Pick<Plot, 'course' | 'line' | 'readings' | 'ticks'> {
  const top = Math.max(1, course.max, ...course.points.map(([, left]) => left));
  const spot = ([turn, left]: Point): Spot => ({ x: (turn - scale.from) / (scale.to - scale.from), y: 1 - left / top });
  // The line runs level until the turn in which it moves.
  const corners = course.points.flatMap((point, index): Point[] => {
    const before = course.points[index - 1];
    return before && before[0] < point[0] - 1 ? [[point[0] - 1, before[1]], point] : [point];
  });
  const [turn = 0, left = 0] = corners.at(-1) ?? [];
  if (turn < lastTurn) corners.push([lastTurn, left]);
  const readings: Plot['readings'] = [];
  for (const point of course.max > 1 ? [...course.points].reverse() : []) {
    const at = spot(point);
    const room = ROOM * Math.max(1, String(top).length / 2);
    if (point[1] > 0 && (readings.at(-1)?.x ?? 2) - at.x >= room) readings.push({ ...at, value: point[1] });
  }
  return { course, line: corners.map(spot), readings, ticks: ticksFor(scale) };
}

function shipPlots(ship: ShipReport, scale: Scale): Plot[] {
  const { name, course, end } = ship;
  if (!course) return [];
  const note = endWords(ship) ?? (course.max > 1 ? standingWords(course) : course.label);
  return [{ name, total: false, note, lost: isLost(ship), ...shape(course, scale, end?.turn) }];
}

export interface SidePlots {
  side: string;
  plots: Plot[];
  /** Says which ships have no chart. */
  rest?: string;
}

/** A small chart for each ship, all on one scale of turns: it needs no colour or legend, however many there are. */
export const plotsOf = (report: Report): SidePlots[] =>
  sidesIn(report).map(([side, ships]) => {
    const scale = { from: report.firstTurn - 1, to: report.lastTurn };
    const course = ships.length > FEW ? totalCourse(ships) : undefined;
    const total: Plot[] = course
      ? [
          {
            name: `All ${ships.length} ships`,
            total: true,
            note: standingWords(course),
            lost: false,
            ...shape(course, scale),
          },
        ]
      : [];
    const untouched = ships.length > 2 * FEW ? ships.filter(isUntouched) : [];
    const charted = ships.filter((ship) => !untouched.includes(ship)).flatMap((ship) => shipPlots(ship, scale));
    const rest = `${plural(untouched.length, 'ship')} ended as ${untouched.length === 1 ? 'she' : 'they'} began.`;
    return { side, plots: [...total, ...charted], rest: untouched.length > 0 ? rest : undefined };
  });

/** The line and the area under it, as SVG paths, which a canvas can draw too. */
export function pathsOf({ line }: Plot, width: number, height: number): { line: string; area: string } {
  const place = ({ x, y }: Spot): string => `${(x * width).toFixed(1)} ${(y * height).toFixed(1)}`;
  const path = `M${line.map(place).join('L')}`;
  return { line: path, area: `${path}V${height}H${(line[0]?.x ?? 0) * width}Z` };
}
