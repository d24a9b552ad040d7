// Keys and touch pads, and what they ask for.

import type { Controls, Handling, Motion } from "chicane";
import { Keyboard } from "chicane";

import { PLAYER_GRIP } from "./game.js";
import { type Command, COMMAND_KEYS, type Hold, HOLD_KEYS } from "./keys.js";

export class Input {
  /** What is held, by the key or the finger that holds it. */
  readonly #holds = new Map<string | number, Hold>();
  readonly #keyboard = new Keyboard();

  constructor(isDriving: () => boolean, onCommand: (command: Command) => void) {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const [hold, command] = [HOLD_KEYS[event.code], COMMAND_KEYS.find(([code]) => code === event.code)];
      if (hold) this.#holds.set(event.code, hold);
      if (hold && isDriving()) event.preventDefault();
      if (command && !event.repeat) onCommand(command[1]);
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
  controls(motion: Motion, handling: Required<Handling>, seconds: number): Controls {
    const held = new Set(this.#holds.values());
    const axis = (plus: Hold, minus: Hold): number => Number(held.has(plus)) - Number(held.has(minus));
    const pedal = held.has("brake") ? -1 : Number(held.has("throttle"));
    return this.#keyboard.controls(
      pedal,
      axis("left", "right"),
      motion,
      { ...handling, grip: PLAYER_GRIP * handling.grip },
      seconds,
    );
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
