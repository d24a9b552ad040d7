// What the player is shown on the road: where to brake, and a gate that was missed.

import type { LinePoint, Track, Vec2 } from "chicane";

import type { Game } from "../game.js";
import { beside, size } from "../vector.js";
import type { Painter, Point, Polygon } from "./painter.js";

/** Metres of road ahead that the guide covers. */
const GUIDE: Vec2 = [5, 110];
/** The guide's colour, by the most that the player's speed may be over the ideal. */
const GUIDE_COLOURS: [number, string][] = [
  [1, "#5cf2a080"],
  [1.15, "#ffd23fc0"],
  [Infinity, "#ff4a3dd0"],
];
/** Metres beyond which gates would only clutter the horizon. */
const GATES_AHEAD = 160;

export class Guide {
  readonly #game: Game;
  readonly #line: LinePoint[];

  constructor(game: Game) {
    [this.#game, this.#line] = [game, game.venue.lines[0].points()];
  }

  /** Arrows along the quickest line, which turn red where the player would arrive too fast. */
  drawArrows(painter: Painter): void {
    const { sim, player, venue } = this.#game;
    const [here, lap] = [sim.spot(player.id)?.distance ?? 0, venue.track.length()];
    const speed = size(player.motion.velocity);
    for (const { at, direction, roadDistance, speed: ideal } of this.#line) {
      const ahead = (roadDistance - here + 2 * lap) % lap;
      if (ahead < GUIDE[0] || ahead > GUIDE[1]) continue;
      const corners: Vec2[] = [
        [0.9, 0],
        [-0.5, 0.6],
        [-0.1, 0],
        [-0.5, -0.6],
      ];
      const arrow: Polygon = corners.map(([along, left]) => beside(at, direction, along, left));
      painter.fill([arrow], GUIDE_COLOURS.find(([most]) => speed <= most * ideal)?.[1] ?? "");
    }
  }

  /** Shows the way back to a gate that the player has missed. */
  drawMissedGate(painter: Painter): void {
    const { sim, player, venue } = this.#game;
    const { missedGate, dueGate } = sim.standing(player.id);
    if (missedGate && dueGate !== null) drawGate(painter, venue.track, dueGate, "#ff4a3d");
  }
}

/** Gives the middle of its top, unless it is too far to draw. */
export function drawGate(painter: Painter, track: Track, index: number, colour: string): Point | null {
  const [gate, { at }] = [track.gate(index), track.section(track.gateDistance(index) ?? 0)];
  if (!gate || painter.depth(at) > GATES_AHEAD) return null;
  painter.stroke([gate.a, [...gate.a, 2], [...gate.b, 2], gate.b, gate.a], colour, 2);
  return [...at, 2];
}
