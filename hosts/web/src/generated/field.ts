// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/chicane.js";
import { rawOf } from "../handle.js";
import { FieldView } from "../field-view.js";

const raw = (handle: object): glue.Contest => rawOf("field", handle, glue.Contest, "a Field");

export abstract class FieldCalls extends FieldView {
  /** What to do with each racer's vehicle on the next tick, in order of entry. */
  commands(): t.Command[] {
    return c.decode(c.list(codecs.command), raw(this).field_commands());
  }

  /** The same for one racer. */
  command(racer: t.RacerId): t.Command {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(codecs.command, raw(this).field_command(wire));
  }

  /** A player takes the wheel. Once the racer's race has ended its driver drives on, and this does nothing. */
  handToPlayer(racer: t.RacerId): void {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    raw(this).field_hand_to_player(wire);
  }

  /**
   * Turns down the pose of a racer's `Command::Place`, as for something in the way that only the host knows
   * of. The next step offers another.
   */
  refusePose(racer: t.RacerId): void {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    raw(this).field_refuse_pose(wire);
  }

  /**
   * A hash of the whole state, for finding a desync. Within one version of this library it is the same on
   * every target, and for every `N`.
   */
  hash(): string {
    return c.decode(c.hash, raw(this).field_hash());
  }

  /**
   * Writes referee and drivers, with a format version and a checksum, and gives the part of `buffer` that
   * they fill. The bytes are those that serde gives through postcard.
   */
  save(): Uint8Array {
    return raw(this).field_save();
  }

  /** Becomes a saved field, in place. Step on with the lines that it had. */
  load(bytes: Uint8Array): void {
    raw(this).field_load(c.checkedBytes(bytes));
  }
}
