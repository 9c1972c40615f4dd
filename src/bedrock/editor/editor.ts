import type { Game } from "../game";

export class Editor {
  constructor(readonly game: Game) {}
}
