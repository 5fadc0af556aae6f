import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { COLOURS, isWater, portAt, seaAt, SIDES, squareName, type Chart, type Port } from '../../../campaign/chart';
import { withGround, withSea, type Ground } from '../../../campaign/redraw';
import { Choice } from '../../parts/controls';
import { ChartPane } from '../chart/ChartPane';
import { allSquares, outlineOf, pinned } from '../chart/geometry';
import { counter } from '../chart/tokens';
import { CHART_AND_TRAY, Tray } from '../play/Tray';
import { PortDialog } from './PortDialog';
import type { EditorProps, Placing } from './props';

type Brush = Ground | 'port' | 'sea' | 'pan';

const BRUSHES: [Brush, string][] = [
  ['#', 'Land'],
  ['c', 'Coastal'],
  ['.', 'Open sea'],
  ['port', 'Port'],
  ['sea', 'Seas'],
  ['pan', 'Pan'],
];
const PAINT = 'Tap or drag to paint. Two fingers move the chart.';
const HINTS: Partial<Record<Brush, string>> = {
  port: 'Tap a square to make a port, or to change one.',
  sea: 'Paint the squares of the chosen sea. Add seas under Map.',
  pan: 'Drag to move the chart.',
};

interface Props extends EditorProps {
  placing?: Placing;
  onPlaced(): void;
  buttons: ComponentChildren;
  /** Takes the brushes' place. */
  trouble?: ComponentChildren;
}

export function MapEditor({ plan, change, placing, onPlaced, buttons, trouble }: Props): VNode {
  const { chart } = plan;
  const [brush, setBrush] = useState<Brush>(chart.coast ? 'pan' : '#');
  const [chosenSea, setSea] = useState(0);
  const [port, setPort] = useState<Port>();
  const strokes = useRef(0);
  const sea = Math.min(chosenSea, chart.seas.length - 1);
  const redraw = (make: (now: Chart) => Chart, run?: string): void =>
    change((now) => ({ ...now, chart: make(now.chart) }), run);
  const place = ({ side, index }: Placing, at: number): void => {
    const squadrons = plan[side].squadrons.map((each, own) => (own === index ? { ...each, at } : each));
    change((now) => ({ ...now, [side]: { ...now[side], squadrons } }));
    onPlaced();
  };
  const tap = (at: number, dragged: boolean): void => {
    if (placing) return isWater(chart, at) ? place(placing, at) : undefined;
    const stroke = `stroke ${dragged ? strokes.current : ++strokes.current}`;
    if (brush === 'port') setPort(portAt(chart, at) ?? { at, name: `Port ${squareName(chart, at)}`, owner: 'neutral' });
    else if (brush === 'sea') redraw((now) => withSea(now, at, sea), stroke);
    else if (brush !== 'pan') redraw((now) => withGround(now, at, brush), stroke);
  };
  const tinted =
    brush === 'sea' ? allSquares(chart).filter((at) => isWater(chart, at) && seaAt(chart, at) === sea) : [];
  return (
    <div class={CHART_AND_TRAY}>
      <ChartPane
        chart={chart}
        title={plan.name}
        painting={!placing && brush !== 'pan' && brush !== 'port'}
        onSquare={tap}
        marks={SIDES.flatMap((side) => plan[side].squadrons.map(({ at }) => [at, 'counter'] as const))}
        drawing={<path d={outlineOf(chart, tinted)} fill="var(--color-good)" opacity="0.2" />}
      >
        {SIDES.flatMap((side) =>
          plan[side].squadrons.map(({ name, at }) => (
            <span
              role="img"
              aria-label={`${COLOURS[side]} at ${squareName(chart, at)}: ${name}`}
              class="pin token pointer-events-none"
              style={pinned(chart, at)}
            >
              {counter(side, 'fleet')}
            </span>
          )),
        )}
      </ChartPane>
      <Tray buttons={buttons}>
        {trouble ? (
          trouble
        ) : placing ? (
          <>
            <p role="status">
              Tap the water where <b>{plan[placing.side].squadrons[placing.index]?.name}</b> starts.
            </p>
            <button class="btn" onClick={onPlaced}>
              Leave it where it is
            </button>
          </>
        ) : (
          <>
            <div class="[&_.btn]:basis-1/4 cramped:[&_.btn]:basis-auto">
              <Choice unlabelled label="Brush" options={BRUSHES} value={brush} onChange={setBrush} />
            </div>
            {brush === 'sea' && (
              <Choice
                unlabelled
                label="Sea"
                options={chart.seas.map(({ name }, each) => [each, name])}
                value={sea}
                onChange={setSea}
              />
            )}
            <p class="hint">
              {HINTS[brush] ?? PAINT} {chart.coast && 'Changing land to water, or back, drops the real coastline.'}
            </p>
          </>
        )}
      </Tray>
      {port && <PortDialog chart={chart} port={port} redraw={redraw} onClose={() => setPort(undefined)} />}
    </div>
  );
}
