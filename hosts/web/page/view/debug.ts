// What the referee and the drivers know, drawn over the road.

import type { Candidate, Vec2, Waypoint } from "chicane";

import { byId, element, setText } from "../dom.js";
import type { Game, Racer } from "../game.js";
import { kilometresAnHour, size } from "../vector.js";
import { drawGate } from "./guide.js";
import { Labels } from "./labels.js";
import { disc, type Painter } from "./painter.js";

/** Each kind of thing, with its name in the key. No two share a colour, and no racer has one of these. */
const KINDS = {
  line: { name: "Quickest line", colour: "#ffffff" },
  otherLine: { name: "Other lines", colour: "#8794ad" },
  waypoint: { name: "Waypoints", colour: "#d9b98a" },
  gate: { name: "Gates", colour: "#19e3ff" },
  dueGate: { name: "Your next gate", colour: "#ff2bf0" },
  target: { name: "Drivers' targets", colour: "#f2ff00" },
  chosen: { name: "Chosen path", colour: "#2bff3c" },
  allowed: { name: "Other paths", colour: "#b9b4ff" },
  ruledOut: { name: "Ruled out", colour: "#ff8f80" },
} as const;

/** Metres within which waypoints show their speeds. */
const SPEEDS_AHEAD = 70;
/** Pixels that a label may move to find room. */
const REACH = { driver: 240, cost: 110 };

function kindOf({ isChosen, isAllowed }: Candidate): keyof typeof KINDS {
  return isChosen ? "chosen" : isAllowed ? "allowed" : "ruledOut";
}

export class DebugView {
  readonly #game: Game;
  readonly #loops: Vec2[][];
  readonly #waypoints: readonly Waypoint[];

  constructor(game: Game) {
    const { track, lines, handling } = game.venue;
    this.#game = game;
    const points = lines.map((line) => line.points().map(({ at }) => at));
    this.#loops = points.map((loop) => [...loop, ...loop.slice(0, 1)]);
    this.#waypoints = track.routes()[0] ?? lines[0].waypoints(handling.width / 2);
    const entries = Object.values(KINDS).map(({ name, colour }) => {
      const entry = element("li", "", name);
      entry.style.setProperty("--colour", colour);
      return entry;
    });
    byId("kinds").replaceChildren(...entries);
  }

  draw(painter: Painter): void {
    const { sim, racers, player } = this.#game;
    const depth = ({ motion }: Racer): number => painter.depth(motion.position);
    const drivers = racers
      .filter(({ id, motion }) => sim.decision(id) && painter.sees(motion.position, 0))
      .sort((a, b) => depth(a) - depth(b));

    const subject = drivers.includes(player) ? player : (drivers[0] ?? player);
    setText("subject", `Paths of: ${subject.name}`);
    const labels = new Labels(painter);

    this.#loops.forEach((loop, index) => {
      painter.stroke(loop, KINDS[index === 0 ? "line" : "otherLine"].colour, 1.5);
    });
    for (const driver of drivers) this.#drawDriver(painter, labels, driver);
    this.#drawPaths(painter, labels, subject);
    this.#drawCourse(painter, labels);
    labels.draw();
  }

  #drawDriver(painter: Painter, labels: Labels, { id, name, colour, motion }: Racer): void {
    const decision = this.#game.sim.decision(id);
    if (!decision) return;
    painter.stroke([motion.position, decision.target], KINDS.target.colour, 1.5);
    painter.fill([disc(decision.target, 0.35)], KINDS.target.colour);
    const text = `${name} · ${decision.mode} · ${kilometresAnHour(size(motion.velocity))} km/h`;
    labels.add([...motion.position, 1.8], text, colour, REACH.driver);
  }

  /** The chosen one is labelled first, and drawn last. */
  #drawPaths(painter: Painter, labels: Labels, { id }: Racer): void {
    const paths = this.#game.sim.candidates(id).sort((a, b) => Number(b.isChosen) - Number(a.isChosen));
    for (const path of paths) {
      const end = path.points.findLast((point) => painter.sees(point, 0));
      const cost = Number.isFinite(path.cost) ? `${path.cost.toFixed(2)} s` : "no way";
      if (end) labels.add(end, cost, KINDS[kindOf(path)].colour, REACH.cost);
    }
    for (const path of paths.toReversed()) {
      painter.stroke(path.points, KINDS[kindOf(path)].colour, path.isChosen ? 4 : 2);
    }
  }

  #drawCourse(painter: Painter, labels: Labels): void {
    const { sim, player, venue } = this.#game;
    const { dueGate } = sim.standing(player.id);
    for (const gate of venue.track.gates().keys()) {
      const { colour } = KINDS[gate === dueGate ? "dueGate" : "gate"];
      const top = drawGate(painter, venue.track, gate, colour);
      if (top) labels.add(top, `gate ${gate}`, colour);
    }
    const { colour } = KINDS.waypoint;
    const dots = this.#waypoints.map(({ at }) => disc(at, 0.45));
    painter.fill(dots, colour);
    for (const { at, speed } of this.#waypoints) {
      if (speed && painter.depth(at) < SPEEDS_AHEAD)
        labels.add(at, `${kilometresAnHour(speed)} km/h`, colour);
    }
  }
}
