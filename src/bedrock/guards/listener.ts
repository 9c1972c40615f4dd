import { attempt } from "../attempt";
import { guarded } from "../log";

interface Signal<Event> {
  subscribe(handler: (event: Event) => void): unknown;
  unsubscribe(handler: (event: Event) => void): void;
}

/** A subscription that is switched on only while it is needed, so that an idle add-on hears nothing. */
export interface Listener {
  /** Free when nothing changes. Never throws: a switch that failed is made by the next call. */
  turn(on: boolean): void;
}

export function listener<Event>(
  where: string,
  signal: () => Signal<Event>,
  handle: (event: Event) => void,
): Listener {
  const handler = guarded(where, handle);
  let listening = false;
  return {
    turn: (on: boolean): void => {
      if (on === listening) return;
      attempt(where, () => {
        if (on) signal().subscribe(handler);
        else signal().unsubscribe(handler);
        listening = on;
      });
    },
  };
}
