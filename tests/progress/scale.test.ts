import { expect, test } from "vitest";
import { MemoryStore } from "../storage/memory-store";
import { crowd, idOf, POINTS } from "./crowd";
import { finish, open, ScoredMatch, viewer } from "./scored-match";

/** Counts what crosses into the engine. */
class MeteredStore extends MemoryStore {
  bytes = 0;

  override read(key: string) {
    const value = super.read(key);
    this.bytes += String(value ?? "").length;
    return value;
  }

  override write(key: string, value: string | undefined) {
    this.bytes += value?.length ?? 0;
    super.write(key, value);
  }

  cost(work: () => unknown) {
    const [calls, bytes] = [this.reads + this.writes, this.bytes];
    work();
    return { calls: this.reads + this.writes - calls, bytes: this.bytes - bytes };
  }
}

const worlds = crowd([1000, 10_000]);

function restarted(players: number) {
  const store = new MeteredStore();
  for (const [key, value] of worlds.get(players)!.values) store.values.set(key, value);
  return { ...open(store), store };
}

/** The mean over a hundred players, since the nodes on each one's path differ in how full they are. */
function meanCost(players: number, work: (world: ReturnType<typeof restarted>, playerId: string) => void) {
  const world = restarted(players);
  const { calls, bytes } = world.store.cost(() => {
    for (let player = 10; player <= 1000; player += 10) work(world, idOf(player));
  });
  expect(world.store.listings).toBe(0);
  return { calls: calls / 100, bytes: bytes / 100 };
}

test("start-up reads nothing", () => {
  const { store, progress } = restarted(10_000);
  expect([store.reads, store.writes, store.listings]).toEqual([0, 0, 0]);
  expect(store.cost(() => finish(progress.recover())).calls).toBe(1);
});

test.each<[string, Parameters<typeof meanCost>[1], number]>([
  [
    "saving a result",
    ({ progress }, playerId) =>
      finish(progress.boards.enter(POINTS, { playerId, score: 90_000, ticks: 0, marks: [] })),
    30,
  ],
  [
    "opening a board",
    ({ progress }, playerId) =>
      progress.boards
        .page(viewer(playerId), POINTS, 0)!
        .placings.map((each) => progress.nameOf(each.playerId)),
    20,
  ],
])("%s costs about as much with 10,000 players as with 1,000", (_, work, mostCalls) => {
  const [small, large] = [meanCost(1000, work), meanCost(10_000, work)];
  expect(large.calls).toBeLessThan(mostCalls);
  expect(large.calls).toBeLessThan(small.calls * 1.3);
  expect(large.bytes).toBeLessThan(small.bytes * 1.6);
});

test("no step of filing a match or resetting a board is large", () => {
  const { store, progress } = restarted(10_000);
  const m = new ScoredMatch(progress);
  m.allEscape();
  for (const job of [progress.file(m.card, []), progress.resetBoard(POINTS)]) {
    for (let done: unknown = false; !done;) {
      const { calls, bytes } = store.cost(() => (done = job.next().done));
      expect(calls).toBeLessThanOrEqual(12);
      expect(bytes).toBeLessThan(9000);
    }
  }
  expect(progress.statsOf("s0").survivor?.played).toBe(1);
  expect(progress.boards.leaders(POINTS.topic, 1)).toEqual([]);
});

test("no property comes near the engine's limit of 32,767 bytes", () => {
  const sizes = [...worlds.get(10_000)!.values.values()].map((value) => Buffer.byteLength(String(value)));
  expect(Math.max(...sizes)).toBeLessThan(3000);
  expect(restarted(10_000).progress.boards.page(viewer("nobody"), POINTS, 999)?.placings.at(-1)?.rank).toBe(
    10_000,
  );
});
