const TOKEN =
  /\s*((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?f?|[a-z_]\w*(?:\.\w+)*|'[^']*'|&&|\|\||\?\?|->|[<>=!]=|\S)/gi;
const BINARY = new Set("+ - * / < > <= >= == != && || ?? -> =".split(" "));
const WORDS = new Set(["this", "true", "false", "break", "continue", "loop", "for_each"]);
const NAME = /^(q|query|v|variable|t|temp|c|context|math|array|geometry|material|texture)\.\w/;

/** Recognises Molang's grammar and builds nothing, so operators need no precedence. The parsers on npm accept malformed input. */
class Reader {
  readonly names: string[] = [];
  private readonly tokens: string[];
  private place = 0;

  constructor(source: string) {
    this.tokens = [...source.toLowerCase().matchAll(TOKEN)].map((match) => match[1] ?? "");
  }

  program(): void {
    // With an assignment or a second statement it is a "complex expression", which must end in a semicolon.
    const complex = this.tokens.includes("=") || this.tokens.includes(";");
    if (complex) while (this.place < this.tokens.length) this.statement();
    else this.expression();
    if (this.place < this.tokens.length) this.refuse("an operator");
  }

  private statement(): void {
    this.take("return");
    this.expression();
    this.expect(";");
  }

  private expression(): void {
    do this.operand();
    while (BINARY.has(this.next) && this.take(this.next));
    if (!this.take("?")) return;
    this.expression();
    if (this.take(":")) this.expression();
  }

  private operand(): void {
    while (this.take("-") || this.take("!"));
    if (this.take("(")) {
      this.expression();
      this.expect(")");
    } else if (this.take("{")) {
      while (!this.take("}")) this.statement();
    } else if (/^(\.?\d|'.*')/.test(this.next)) {
      this.place++;
    } else if (NAME.test(this.next) || WORDS.has(this.next)) {
      this.names.push(this.next);
      this.place++;
      this.argumentsOrIndex();
    } else {
      this.refuse("a value");
    }
  }

  private argumentsOrIndex(): void {
    if (this.take("[")) {
      this.expression();
      this.expect("]");
    } else if (this.take("(") && !this.take(")")) {
      do this.expression();
      while (this.take(","));
      this.expect(")");
    }
  }

  private get next(): string {
    return this.tokens[this.place] ?? "";
  }

  private take(token: string): boolean {
    if (this.next !== token) return false;
    this.place++;
    return true;
  }

  private expect(token: string): void {
    if (!this.take(token)) this.refuse(`"${token}"`);
  }

  private refuse(wanted: string): never {
    throw new SyntaxError(`expected ${wanted} but found ${this.next === "" ? "the end" : `"${this.next}"`}`);
  }
}

/** The names that an expression uses, in lower case. Throws a SyntaxError if it is not Molang. */
export function namesInMolang(source: string): string[] {
  const reader = new Reader(source);
  reader.program();
  return reader.names;
}
