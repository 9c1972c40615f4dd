import { expect, test } from "vitest";
import { labels, onOneEngine } from "./host";

onOneEngine((host) => {
  test("a yes to a race that was called off is told so", () => {
    const h = host();
    const [ann, bob] = h.join("Ann", "Bob");
    h.gather([ann, bob]);
    ann.command("/dbd race");
    const invitation = h.world.until(() => bob.form?.title === "Live race" && bob.form);
    h.say(ann, "/dbd stop");
    expect(h.after(bob, () => invitation.click("Race"))).toBe("That invitation to race is over.");
  });

  test("a challenge is offered to play now only while a match can be joined", () => {
    const h = host();
    const [ann, bob, cat] = h.join("Ann", "Bob", "Cat");
    const offers = () => labels(h.open(cat, "/dbd challenges", /First Catch/));
    expect(offers()).toContain("Play it now");
    h.play([ann, bob]);
    h.enter(cat, "/dbd spectate Ann");
    expect(offers()).not.toContain("Play it now");
  });
});
