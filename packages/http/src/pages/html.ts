/** Markup that is safe to send. Only `html` makes it, so a plain string can never pass for it. */
class Markup {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  toString(): string {
    return this.#text;
  }
}

export type Html = Markup;

/** What may stand in a template. `false` and `undefined` give nothing. */
export type Content = Html | string | number | false | undefined | readonly Content[];

function toMarkup(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.toString();
  if (typeof content === "object") return content.map(toMarkup).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every value stays text, in an element or a quoted attribute. */
export function html(literals: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Markup(literals.map((literal, index) => literal + toMarkup(values[index])).join(""));
}
