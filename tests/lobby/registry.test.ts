import { expect, test } from "vitest";
import { Lobbies, MOST_INVITED } from "../../src/lobby/registry";
import { Records } from "../../src/storage/records";
import { MemoryStore } from "../storage/memory-store";

const ANN = { id: "1", name: "Ann" };
const BOB = { id: "2", name: "Bob" };
let time = 0;
const open = (store: MemoryStore) => new Lobbies(new Records(store, () => undefined), () => ++time);
const names = (lobbies: Lobbies) => lobbies.all.map(({ name }) => name);
const keyOf = (store: MemoryStore, ending: string) => store.keys().find((key) => key.endsWith(ending))!;

test("a new lobby with an old name has a new id, after a restart too", () => {
  const store = new MemoryStore();
  const lobbies = open(store);
  const old = lobbies.create(ANN, "Den");
  lobbies.delete(old);
  expect(open(store).create(ANN, "Den").id).not.toBe(old.id);
});

test("a change that cannot be stored does not happen, except that anyone can always leave", () => {
  const store = new MemoryStore();
  const lobbies = open(store);
  const den = lobbies.create(ANN, "Den");
  lobbies.join(den, ANN, "any", false);
  store.writesLeft = 0;
  expect(() => lobbies.create(BOB, "Other")).toThrow();
  expect(() => lobbies.join(den, BOB, "any", false)).toThrow();
  expect(() => lobbies.change(den, { name: "New" })).toThrow();
  expect(() => lobbies.leave(ANN.id)).toThrow();
  expect([names(lobbies), den.members, lobbies.of(BOB.id), lobbies.of(ANN.id)]).toEqual([
    ["Den"],
    [],
    undefined,
    undefined,
  ]);
});

test("a damaged index loses no lobby, and a damaged lobby takes no other with it", () => {
  const store = new MemoryStore();
  const lobbies = open(store);
  const den = lobbies.create(ANN, "Den");
  lobbies.create(BOB, "Other");
  store.values.set(keyOf(store, "lobbies"), "{");
  expect(names(open(store)).sort()).toEqual(["Den", "Other"]);
  store.values.set(keyOf(store, den.id), "{");
  expect(names(open(store))).toEqual(["Other"]);
});

test("a lobby remembers 64 invitations, the newest", () => {
  const lobbies = open(new MemoryStore());
  const den = lobbies.create(ANN, "Den");
  lobbies.change(den, { inviteOnly: true });
  for (let guest = 0; guest <= 64; guest++) lobbies.invite(den, [`guest ${guest}`]);
  expect(MOST_INVITED).toBe(64);
  expect(lobbies.refusalToJoin(den, "guest 0", false)).toMatchObject({ key: "lobby.invite-only" });
  expect(lobbies.refusalToJoin(den, "guest 1", false)).toBeUndefined();
});
