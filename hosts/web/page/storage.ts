// What the page remembers. A browser may refuse storage, and the page then simply forgets.

import { ChicaneError, Recording, type Track } from "chicane";

export function recall(key: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(`chicane.${key}`) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`chicane.${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn("Nothing can be stored in this browser.", error);
  }
}

/** A run against the clock. */
export interface Run {
  chrono: number;
  ghost: Recording;
}

export function recallRun(key: string, track: Track): Run | null {
  const { chrono, ghost } = recall(key);
  if (typeof chrono !== "number" || !(chrono > 0) || typeof ghost !== "string") return null;
  try {
    return {
      chrono,
      ghost: Recording.load(
        track,
        Uint8Array.from(atob(ghost), (byte) => byte.charCodeAt(0)),
      ),
    };
  } catch (error) {
    if (error instanceof ChicaneError || error instanceof DOMException) return null;
    throw error;
  }
}

export function rememberRun(key: string, { chrono, ghost }: Run): void {
  remember(key, {
    chrono,
    ghost: btoa(Array.from(ghost.save(), (byte) => String.fromCharCode(byte)).join("")),
  });
}
