import { extent } from 'd3-array';
import { axisBottom, axisLeft } from 'd3-axis';
import { scaleLog, scaleSqrt } from 'd3-scale';
import { curveStepAfter, line } from 'd3-shape';
import type { Candidate } from 'respite/simulate';
import { Axis } from '../charts/axis.js';
import { cross, dot } from '../charts/marks.js';
import { useSize } from '../charts/use-size.js';
import { compact, time } from '../format.js';
import type { Search } from '../worker.js';

type Result = Pick<Candidate, 'summary'>;

const latencyOf = ({ summary }: Result) => summary.latency?.p99 ?? 1;
const wasteOf = ({ summary }: Result) => summary.wastedRetries;

/** A logarithmic scale, with ticks at round numbers. */
function latencyScale(values: number[], range: [number, number]) {
  const [lowest = 1, highest = 1] = extent(values);
  const scale = scaleLog([lowest / 1.3, highest * 1.3], range);
  const round = scale.ticks(20).filter((value) => /^[125]0*$/.test(String(value)));
  const ticks = round.length > 7 ? round.filter((value) => /^1/.test(String(value))) : round;
  return { scale, ticks };
}

interface Props {
  tuning: Search;
  picks: { title: string; candidate: Candidate }[];
}

/** Every policy that was tried, by its latency and its waste. */
export function TradeOffs({ tuning, picks }: Props) {
  const { box, width, height } = useSize();
  const shown = tuning.candidates.filter((candidate) => candidate.summary.latency);
  const yours = { summary: tuning.before };
  const labelled = yours.summary.latency ? [...picks, { title: 'Yours', candidate: yours }] : picks;
  const all = [...shown, ...labelled.map(({ candidate }) => candidate)];
  const [left, bottom] = [44, height - 40];
  const across = latencyScale(all.map(latencyOf), [left, width - 16]);
  const up = scaleSqrt([0, Math.max(4, ...all.map(wasteOf))], [bottom - 10, 28]).nice();
  const place = (candidate: Result): [number, number] => [
    across.scale(latencyOf(candidate)),
    up(wasteOf(candidate)),
  ];
  const [chosenX, chosenY] = place(tuning.recommended);
  const draw = (candidates: Candidate[], mark: (x: number, y: number) => string) =>
    candidates.map((candidate) => mark(...place(candidate))).join('');
  const xAxis = axisBottom(across.scale).tickValues(across.ticks).tickSize(4);
  const yAxis = axisLeft(up).ticks(6).tickSize(4);
  return (
    <figure>
      <div ref={box} class="trade-offs">
        {width > 0 && (
          <svg
            width={width}
            height={height}
            role="img"
            aria-label="Wasted retries against p99 latency, for every policy tried"
          >
            <Axis axis={xAxis.tickFormat((value) => time(Number(value)))} y={bottom} />
            <Axis axis={yAxis.tickFormat((value) => compact(Number(value)))} x={left} />
            <text class="caption start" x={4} y={14}>
              wasted retries
            </text>
            <text class="caption" x={width - 16} y={height - 4}>
              p99 latency
            </text>
            <path
              class="short"
              d={draw(
                shown.filter((each) => !each.meetsGoals),
                (x, y) => cross(x, y, 2),
              )}
            />
            <path
              class="enough"
              d={draw(
                shown.filter((each) => each.meetsGoals),
                dot,
              )}
            />
            <path class="front" d={line().curve(curveStepAfter)(tuning.best.map(place)) ?? ''} />
            <path class="best" d={draw(tuning.best, dot)} />
            {labelled.map(({ title, candidate }) => {
              const [x, y] = place(candidate);
              // The visitor's policy may be one of the picks, so its label takes the other side.
              const leftward = candidate === yours ? x > left + 50 : x > width - 110;
              const crowded =
                candidate !== yours &&
                candidate !== tuning.recommended &&
                Math.abs(x - chosenX) < 110 &&
                Math.abs(y - chosenY) < 16;
              if (crowded) return null;
              return (
                <g key={title} class="picked" transform={`translate(${x},${y})`}>
                  <circle r={7} />
                  <text
                    x={leftward ? -11 : 11}
                    y={candidate === yours ? 16 : -8}
                    text-anchor={leftward ? 'end' : 'start'}
                  >
                    {title}
                  </text>
                </g>
              );
            })}
          </svg>
        )}
      </div>
      <figcaption>
        Each dot is a policy; a cross is one that loses too many calls. Lower left is better.
      </figcaption>
    </figure>
  );
}
