// A chase camera's perspective on a plain canvas. The lens is shifted rather than tilted, so that upright things
// stay upright and a point's depth does not depend on its height.

import type { Vec2 } from "chicane";

import { beside, heading } from "../vector.js";

/** On the ground unless it has a height. */
export type Point = Vec2 | readonly [x: number, y: number, z: number];
export type Polygon = readonly Point[];

export interface Eye {
  at: Vec2;
  facing: Vec2;
  height: number;
  /** Over the usual focal length. */
  zoom: number;
}

/** Metres. Nearer is cut off, and farther is lost in the haze. */
const NEAR = 1;
export const FAR = 520;
/** No polygon is larger than this many metres, so one that starts this far out of view is all out of view. */
const LARGEST = 30;

export function disc(at: Vec2, radius: number, sides = 10): Vec2[] {
  return Array.from({ length: sides }, (_, side) =>
    beside(at, heading((side / sides) * 2 * Math.PI), radius, 0),
  );
}

export class Painter {
  readonly context: CanvasRenderingContext2D;
  readonly eye: Eye;
  readonly width: number;
  readonly height: number;
  readonly horizon: number;
  readonly focalLength: number;

  constructor(context: CanvasRenderingContext2D, [width, height]: Vec2, eye: Eye) {
    [this.context, this.eye, this.width, this.height] = [context, eye, width, height];
    const lens = Math.min(0.95 * height, 1.15 * width);
    this.focalLength = lens * eye.zoom;
    this.horizon = 0.6 * height - 0.35 * lens;
  }

  depth(point: Point): number {
    const { at, facing } = this.eye;
    return (point[0] - at[0]) * facing[0] + (point[1] - at[1]) * facing[1];
  }

  /** Whether anything within `reach` of a point may be in view. */
  sees(point: Point, reach: number): boolean {
    const depth = this.depth(point) + reach;
    const spread = (0.5 * this.width) / this.focalLength;
    return depth > NEAR && depth < FAR && Math.abs(this.#across(point)) - reach < depth * spread;
  }

  /** Where a point in front of the eye is on the canvas, and the pixels to a metre there. */
  project(point: Point): [x: number, y: number, scale: number] {
    const scale = this.focalLength / Math.max(this.depth(point), NEAR);
    const drop = this.eye.height - (point[2] ?? 0);
    return [0.5 * this.width + this.#across(point) * scale, this.horizon + drop * scale, scale];
  }

  /** In one path, so that neighbours join without a seam. */
  fill(polygons: Iterable<Polygon>, colour: string): void {
    this.context.beginPath();
    for (const polygon of polygons) {
      if (polygon[0] && this.sees(polygon[0], LARGEST)) this.#trace(polygon);
    }
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** A line of so many pixels, however far away. */
  stroke(points: readonly Point[], colour: string, pixels: number): void {
    const { context } = this;
    context.beginPath();
    points.forEach((to, index) => {
      const from = points[index - 1];
      if (!from || Math.max(this.depth(from), this.depth(to)) < NEAR || this.depth(to) > FAR) return;
      const [[x0, y0], [x1, y1]] = [this.project(this.#cut(from, to)), this.project(this.#cut(to, from))];
      context.moveTo(x0, y0);
      context.lineTo(x1, y1);
    });
    Object.assign(context, { strokeStyle: colour, lineWidth: pixels, lineCap: "round" });
    context.stroke();
  }

  /** Draws a flat picture that faces the eye, in metres from `point` with y up. */
  sprite(point: Point, draw: (context: CanvasRenderingContext2D) => void): void {
    const [x, y, scale] = this.project(point);
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, -scale);
    draw(this.context);
    this.context.restore();
  }

  #across(point: Point): number {
    const { at, facing } = this.eye;
    return (point[0] - at[0]) * facing[1] - (point[1] - at[1]) * facing[0];
  }

  /** `point`, or if that is too near, where the way from it to `other` comes into view. */
  #cut(point: Point, other: Point): Point {
    const depth = this.depth(point);
    if (depth >= NEAR) return point;
    const share = (NEAR - depth) / (this.depth(other) - depth);
    const along = (axis: 0 | 1 | 2): number => (point[axis] ?? 0) * (1 - share) + (other[axis] ?? 0) * share;
    return [along(0), along(1), along(2)];
  }

  #trace(polygon: Polygon): void {
    let isFirst = true;
    const add = (point: Point): void => {
      const [x, y] = this.project(point);
      if (isFirst) this.context.moveTo(x, y);
      else this.context.lineTo(x, y);
      isFirst = false;
    };
    polygon.forEach((point, index) => {
      const before = polygon.at(index - 1) ?? point;
      const [wasIn, isIn] = [this.depth(before) >= NEAR, this.depth(point) >= NEAR];
      if (wasIn !== isIn) add(isIn ? this.#cut(before, point) : this.#cut(point, before));
      if (isIn) add(point);
    });
  }
}
