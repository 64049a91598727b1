import type { Axis as D3Axis } from 'd3-axis';
import type { NumberValue } from 'd3-scale';
import { select } from 'd3-selection';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function Axis({
  axis,
  y = 0,
  x = 0,
}: {
  axis: D3Axis<NumberValue>;
  x?: number;
  y?: number;
}) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (group.current) select(group.current).call(axis.tickSizeOuter(0));
  });
  return <g ref={group} class="axis" transform={`translate(${x},${y})`} />;
}
