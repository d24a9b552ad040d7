import * as c from "./codec.js";
import type { Driver } from "./driver.js";
import { rawDriver } from "./driver.js";
import { placingFields } from "./generated/codecs.js";
import { FieldViewCalls } from "./generated/field-view.js";
import type { Placing, RacerId } from "./generated/types.js";
import { rawContest } from "./race-view.js";

/** Who enters a field. The driver is copied, so it can be used again or freed. */
export interface Contender extends Placing {
  /** A player has one too, who takes over after the finish and whose style gives the weapon. */
  driver: Driver;
}

/** @internal */
export const contenderFields = { driver: c.handle, ...placingFields };

/** What a {@link Field} and a {@link Sim} have in common: a referee, and a driver for each racer. */
export abstract class FieldView extends FieldViewCalls {
  /** Puts back a driver that was changed: {@link FieldView.driver} gives a copy. */
  setDriver(racer: RacerId, driver: Driver): void {
    rawContest(this).field_set_driver(c.checked("racer", c.racerId, racer), rawDriver(driver));
  }
}
