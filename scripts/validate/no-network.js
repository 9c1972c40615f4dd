// Preloaded into mct, which asks the npm registry for versions even with --offline.
import { Socket } from "node:net";
import { nextTick } from "node:process";

Socket.prototype.connect = function () {
  nextTick(() => this.destroy(new Error("Validation runs without the network.")));
  return this;
};
