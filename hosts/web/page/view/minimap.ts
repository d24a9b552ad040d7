import type { Vec2 } from "chicane";

import { contextOf, freshCanvas } from "../dom.js";

export interface Dot {
  at: Vec2;
  colour: string;
  /** Pixels. */
  radius: number;
}

const MARGIN = 12;

export function drawMinimap(road: readonly { at: Vec2 }[], dots: Dot[]): void {
  const pen = contextOf("minimap");
  const [width, height] = freshCanvas(pen);
  const extent = (axis: 0 | 1): [middle: number, span: number] => {
    const values = road.map(({ at }) => at[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low];
  };
  const [[middleX, spanX], [middleY, spanY]] = [extent(0), extent(1)];
  const scale = Math.min((width - 2 * MARGIN) / spanX, (height - 2 * MARGIN) / spanY);
  const place = ([x, y]: Vec2): Vec2 => [
    width / 2 + (x - middleX) * scale,
    height / 2 - (y - middleY) * scale,
  ];

  pen.beginPath();
  for (const { at } of road) pen.lineTo(...place(at));
  pen.closePath();
  Object.assign(pen, { strokeStyle: "#7c879c", lineWidth: 5, lineJoin: "round" });
  pen.stroke();

  Object.assign(pen, { strokeStyle: "#10141f", lineWidth: 1.5 });
  const [startX, startY] = place(road[0]?.at ?? [0, 0]);
  pen.fillStyle = "#fff";
  pen.fillRect(startX - 1, startY - 6, 2, 12);
  for (const { at, colour, radius } of dots) {
    pen.beginPath();
    pen.arc(...place(at), radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
    pen.stroke();
  }
}
