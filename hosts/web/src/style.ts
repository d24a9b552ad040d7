import * as codec from "./codec.js";
import { decode, defaulted, flag, nullable, real, record } from "./codec.js";
import { inCamelCase } from "./error.js";
import { wasm } from "./init.js";
import type { StyleSetting } from "./wasm/chicane.js";
import { StylePreset } from "./wasm/chicane.js";

/** A limiter on the ideal speed in proportion to place, the leader's the strongest. `hard` has none. */
export type Difficulty = "easy" | "medium" | "hard";

/** A weapon that fires straight ahead. */
export interface Weapon {
  range: number;
  /** On top of the shooter's own velocity. */
  shotSpeed: number;
  /** The least seconds between shots (3). */
  cooldown?: number;
  /** The nearest that a target may be (0). */
  minRange?: number;
}

/** A driver's settings. What is left out is as in `Style.default()`. */
export interface Style {
  /** 0 to 1: shorter margins in traffic, earlier passes, firmer defence and more weave. */
  aggression?: number;
  /** 0 to 1: how far its own path strays from the line. */
  jitter?: number;
  /** 0 to 1: at 1 it drives at the limit, at 0 a tenth slower. */
  skill?: number;
  /** 0 to 1: at 1 it makes no mistakes. */
  consistency?: number;
  /** Seconds, up to 5. */
  reactionTime?: number;
  /** The share of the line's ideal speeds that it drives at, from 0.01 to 2. */
  pace?: number;
  difficulty?: Difficulty;
  /** Seconds that a flying lap should take. It stands in for `pace`, `skill` and `strategy`. */
  targetLap?: number | null;
  /** 0 to 1: how strongly it answers the gap to the racer that catch-up is measured from. */
  catchUp?: number;
  /** The most of its speed, up to 0.9, that catch-up takes off it when it is ahead (0.15). */
  holdBack?: number | null;
  /** Whether it pushes or eases off by its gaps and the laps left. */
  strategy?: boolean;
  /** Whether it picks one of the lines for each lap. Otherwise it keeps to the first. */
  lineChoice?: boolean;
  /** Whether it adds to its experience. */
  learning?: boolean;
  weapon?: Weapon | null;
  /** The waypoint of a route that it heads for first. By default, the next one ahead. */
  startWaypoint?: number | null;
  /** How near counts as reaching a waypoint that states no radius. */
  arrivalRadius?: number | null;
  /** Whether it stops at a route's last waypoint. */
  stopAtEnd?: boolean;
}

const weapon = record<Weapon>("a weapon", {
  range: real,
  shotSpeed: real,
  cooldown: defaulted(real),
  minRange: defaulted(real),
});

type CamelCase<Name> = Name extends `${infer Head}_${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name & string;

/** In any order. This does not compile without each of the library's settings. */
const fields: codec.Fields<Style> & Record<CamelCase<StyleSetting>, unknown> = {
  aggression: defaulted(real),
  jitter: defaulted(real),
  skill: defaulted(real),
  consistency: defaulted(real),
  reactionTime: defaulted(real),
  pace: defaulted(real),
  difficulty: defaulted(codec.choice("easy", "medium", "hard")),
  targetLap: nullable(real),
  catchUp: defaulted(real),
  strategy: defaulted(flag),
  lineChoice: defaulted(flag),
  learning: defaulted(flag),
  weapon: nullable(weapon),
  startWaypoint: nullable(codec.wholeUpTo(0xffff)),
  arrivalRadius: nullable(real),
  stopAtEnd: defaulted(flag),
  holdBack: nullable(real),
};

/** @internal */
export const style = codec.lazy(() => {
  const names = inCamelCase(decode(codec.text, wasm().style_settings())).trim().split(" ") as (keyof Style)[];
  return record<Style>(
    "a style",
    Object.fromEntries(names.map((name) => [name, fields[name]])) as typeof fields,
  );
});

function preset(which: StylePreset, seed = 0n): Required<Style> {
  return decode(style, wasm().style_preset(which, seed));
}

/** Presets. Spread one to change it: `{ ...Style.veteran(), difficulty: "medium" }`. */
export const Style = {
  /** A quick driver with a little personality. */
  default: (): Required<Style> => preset(StylePreset.Default),
  /** At the limit, lap after lap: no aggression, jitter, mistakes, strategy or choice of line. */
  steady: (): Required<Style> => preset(StylePreset.Steady),
  /** Slow, timid and prone to mistakes. */
  rookie: (): Required<Style> => preset(StylePreset.Rookie),
  /** Quick, tidy and hard to rattle. */
  veteran: (): Required<Style> => preset(StylePreset.Veteran),
  /** Quick, pushy and not always in control. */
  daredevil: (): Required<Style> => preset(StylePreset.Daredevil),
  /** One member of a mixed field of good drivers; each seed gives another. */
  varied: (seed: number | bigint): Required<Style> => preset(StylePreset.Varied, codec.checkedSeed(seed)),
  /** Throws if a setting is out of range. */
  validate(value: Style): void {
    wasm().validate_style(codec.encode("style", style, value));
  },
};
