// A whole race in a game that has physics of its own: from measuring its kart to the results.

import type { Controls, Motion, Pose, RaceEvent, Vec2 } from "chicane";
import { Driver, Field, init, initTools, Line, Rules, Shakedown, Style, Track } from "chicane";

const TIME_STEP = 1 / 60;

const within = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** The game's physics: a kart that goes where it points, and runs wide when it asks for more grip than there is. */
class Kart {
  #at: Vec2 = [0, 0];
  #heading = 0;
  #speed = 0;

  place({ at, facing }: Pose): void {
    [this.#at, this.#heading, this.#speed] = [at, Math.atan2(facing[1], facing[0]), 0];
  }

  step({ throttle = 0, brake = 0, steer = 0 }: Controls): void {
    this.#speed += (7 * throttle - 0.25 * this.#speed) * TIME_STEP;
    this.#speed -= within(this.#speed, 12 * brake * TIME_STEP);
    this.#heading += within((this.#speed * steer) / 3, 14 / Math.max(Math.abs(this.#speed), 1)) * TIME_STEP;
    const [x, y] = this.motion().velocity;
    this.#at = [this.#at[0] + x * TIME_STEP, this.#at[1] + y * TIME_STEP];
  }

  motion(): Motion {
    const [x, y] = [Math.cos(this.#heading), Math.sin(this.#heading)];
    return { position: this.#at, velocity: [x * this.#speed, y * this.#speed], facing: [x, y] };
  }
}

/** With a pickup on the first straight, and a wall across half of the second. */
function circuit(): Track {
  const corners: Vec2[] = [
    [0, 0],
    [80, 0],
    [80, 60],
    [-80, 60],
    [-80, 0],
  ];
  return new Track({
    road: corners.map((at) => ({ at, left: 7, right: 7 })),
    pickups: [{ at: [40, 0], radius: 2, freeze: 2 }],
    obstacles: [{ at: [0, 60], to: [0, 67], radius: 0.3 }],
  });
}

/** Races six karts, and gives all that happened. */
export async function race(): Promise<RaceEvent[]> {
  await Promise.all([init(), initTools()]);
  const [tested, shakedown] = [new Kart(), new Shakedown(1.8, 1.3)];
  for (let controls; (controls = shakedown.drive(tested.motion(), TIME_STEP));) tested.step(controls);
  const [track, handling] = [circuit(), shakedown.handling()];
  const lines = Line.forTrack(track, handling);

  const slowestLap = Math.max(...lines.map((line) => line.lapTime()));
  const field = new Field(track, lines, Rules.generousTimeLimit({ laps: 2, countdown: 3 }, slowestLap));
  const karts = [0, 1, 2, 3, 4, 5].map((seed) => {
    field.enter({ driver: new Driver(handling, Style.varied(seed), seed) });
    return new Kart();
  });

  const events: RaceEvent[] = [];
  while (!field.isOver()) {
    karts.forEach((kart, racer) => {
      const command = field.command(racer);
      if (command.kind === "place") kart.place(command.pose);
      else kart.step(command.kind === "drive" ? command.controls : { brake: 1 }); // A player's kart would take the pad.
    });
    if (field.ticks() === 600) field.respawn(0); // As when a kart falls off the world.
    events.push(...field.step(karts.map((kart) => kart.motion())));
  }
  return events;
}
