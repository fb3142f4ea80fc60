/** Text that Obsidian would draw in a special way. It has the methods of a string. */
export class MarkedText {
  readonly type: "tag" | "icon" | "image" | "html";
  readonly text: string;

  constructor(type: MarkedText["type"], text: string) {
    this.type = type;
    this.text = text;
  }

  get size(): number {
    return this.text.length;
  }

  toString(): string {
    return this.text;
  }
}
