// Keys and touch pads, and how their on and off become pedals and steering.

import type { Controls, Handling, Motion } from "chicane";

import { PLAYER_GRIP } from "./game.js";
import { clamp, dot } from "./vector.js";

type Hold = "left" | "right" | "throttle" | "brake";
export type Command = "respawn" | "debug" | "guide" | "autopilot" | "sound" | "pause" | "restart" | "menu";

/** By position, so that they are under the same fingers on any layout. */
const HOLD_KEYS: Partial<Record<string, Hold>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "throttle",
  ArrowDown: "brake",
  KeyA: "left",
  KeyD: "right",
  KeyW: "throttle",
  KeyS: "brake",
};

const COMMAND_KEYS: Partial<Record<string, Command>> = {
  r: "respawn",
  v: "debug",
  g: "guide",
  p: "autopilot",
  m: "sound",
  escape: "pause",
};

/** Seconds for a held key to turn the wheel all the way, and for the wheel to come back. */
const TURN_IN = 0.22;
const TURN_BACK = 0.1;
/** A held key asks for this share of the grip. */
const BITE = 1.1 * PLAYER_GRIP;
/** Below this speed, in metres a second, the brake is reverse. */
const CRAWL = 0.5;

export class Input {
  /** What is held, by the key or the finger that holds it. */
  readonly #holds = new Map<string | number, Hold>();
  #wheel = 0;

  constructor(isDriving: () => boolean, onCommand: (command: Command) => void) {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const [hold, command] = [HOLD_KEYS[event.code], COMMAND_KEYS[event.key.toLowerCase()]];
      if (hold && isDriving()) {
        event.preventDefault();
        this.#holds.set(event.code, hold);
      } else if (command && !event.repeat) {
        onCommand(command);
      }
    });
    addEventListener("keyup", (event) => this.#holds.delete(event.code));
    addEventListener("blur", () => this.#holds.clear());
    for (const button of document.querySelectorAll<HTMLElement>("[data-command]")) {
      button.addEventListener("click", () => {
        button.blur();
        onCommand(button.dataset.command as Command);
      });
    }
    this.#listenToPads();
  }

  /** Call it once a tick. */
  controls({ velocity, facing }: Motion, handling: Required<Handling>, seconds: number): Controls {
    const held = new Set(this.#holds.values());
    const wanted = Number(held.has("left")) - Number(held.has("right"));
    const reach = seconds / (wanted * this.#wheel >= 0 && wanted !== 0 ? TURN_IN : TURN_BACK);
    this.#wheel += clamp(wanted - this.#wheel, -reach, reach);

    // Full lock at speed is many times what the tyres can take, and would make every tap a swerve.
    const speed = dot(velocity, facing);
    const lock = handling.turnRate ? 1 : (BITE * handling.grip * handling.turnRadius) / (speed * speed);
    const steer = this.#wheel * Math.min(lock, 1);
    if (held.has("brake")) return speed > CRAWL ? { brake: 1, steer } : { throttle: -0.7, steer };
    return held.has("throttle") ? { throttle: 1, steer } : { brake: 0.08, steer };
  }

  /** A finger may slide from one pad to the next. */
  #listenToPads(): void {
    const pads = [...document.querySelectorAll<HTMLElement>("[data-hold]")];
    const follow = (event: PointerEvent): void => {
      if (event.pointerType === "touch") document.body.dataset.touch = "";
      const under = event.buttons ? document.elementFromPoint(event.clientX, event.clientY) : null;
      const hold = pads.find((pad) => pad === under)?.dataset.hold as Hold | undefined;
      if (hold) this.#holds.set(event.pointerId, hold);
      else this.#holds.delete(event.pointerId);
      const held = new Set<string | undefined>(this.#holds.values());
      for (const pad of pads) pad.classList.toggle("held", held.has(pad.dataset.hold));
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, follow);
    }
    for (const pad of pads) pad.addEventListener("contextmenu", (event) => event.preventDefault());
    if (matchMedia("(pointer: coarse)").matches) document.body.dataset.touch = "";
  }
}
