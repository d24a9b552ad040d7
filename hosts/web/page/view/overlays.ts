// What the library knows, drawn over the road.

import type { LinePoint, Vec2, Waypoint } from "chicane";

import type { Game, Racer } from "../game.js";
import { beside, kilometresAnHour, size } from "../vector.js";
import { disc, type Painter, type Polygon } from "./painter.js";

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
const LINE_COLOURS = ["#ffffff", "#ff9de1", "#ffb35c"];

export class Overlays {
  readonly #game: Game;
  readonly #lines: LinePoint[][];
  readonly #waypoints: readonly Waypoint[];

  constructor(game: Game) {
    const { track, lines, handling } = game.venue;
    this.#game = game;
    this.#lines = lines.map((line) => line.points());
    this.#waypoints = track.routes()[0] ?? lines[0].waypoints(handling.width / 2);
  }

  /** Arrows along the quickest line, which turn red where the player would arrive too fast. */
  drawGuide(painter: Painter): void {
    const { sim, player, venue } = this.#game;
    const [here, lap] = [sim.spot(player.id)?.distance ?? 0, venue.track.length()];
    const speed = size(player.motion.velocity);
    for (const { at, direction, roadDistance, speed: ideal } of this.#lines[0] ?? []) {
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
    const { sim, player } = this.#game;
    const { missedGate, dueGate } = sim.standing(player.id);
    if (missedGate && dueGate !== null) this.#drawGate(painter, dueGate, "#ff4a3d");
  }

  drawDebug(painter: Painter): void {
    const { sim, player, venue } = this.#game;
    this.#lines.forEach((points, index) => {
      const loop = [...points, ...points.slice(0, 1)].map(({ at }) => at);
      painter.stroke(loop, LINE_COLOURS[index] ?? "#fff", 1.5);
    });
    this.#drawTargets(painter);
    const { dueGate } = sim.standing(player.id);
    for (const gate of venue.track.gates().keys()) {
      this.#drawGate(painter, gate, gate === dueGate ? "#ffd23f" : "#8fe6ff");
    }
    painter.fill(
      this.#waypoints.map(({ at }) => disc(at, 0.45)),
      "#5cf2a0",
    );
    for (const { at, speed } of this.#waypoints) {
      if (speed && painter.depth(at) < 70)
        painter.label([...at, 0.6], `${kilometresAnHour(speed)} km/h`, "#5cf2a0");
    }
  }

  /** The nearest first, so that theirs are the labels that show. */
  #drawTargets(painter: Painter): void {
    const { sim, racers } = this.#game;
    const depth = ({ motion }: Racer): number => painter.depth(motion.position);
    for (const { id, colour, motion } of racers.toSorted((a, b) => depth(a) - depth(b))) {
      const decision = sim.decision(id);
      if (!decision) continue;
      painter.stroke([motion.position, decision.target], colour, 2);
      painter.fill([disc(decision.target, 0.35)], colour);
      painter.label(
        [...motion.position, 1.8],
        `${decision.mode} ${kilometresAnHour(decision.targetSpeed)}`,
        "#fff",
      );
    }
  }

  #drawGate(painter: Painter, index: number, colour: string): void {
    const { track } = this.#game.venue;
    const [gate, { at }] = [track.gate(index), track.section(track.gateDistance(index) ?? 0)];
    if (!gate || painter.depth(at) > GATES_AHEAD) return;
    painter.stroke([gate.a, [...gate.a, 2], [...gate.b, 2], gate.b, gate.a], colour, 2);
    painter.label([...at, 2.5], `gate ${index}`, colour);
  }
}
