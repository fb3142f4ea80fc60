export type Side = "top" | "right" | "bottom" | "left";
export type CardType = "text" | "file" | "link" | "group";

/** In an update, `""` removes a field that JSON Canvas makes optional. */
interface Look {
  /** Of a group or an edge. */
  readonly label?: string;
  /** `"1"` to `"6"`, the name of one of those presets, or a hex colour. */
  readonly color?: string;
}

export interface CardFields extends Look {
  readonly text?: string;
  /** A path in the vault, or a name as a link would give it. */
  readonly file?: string;
  /** A heading or block of the file, from its `#`. */
  readonly subpath?: string;
  readonly url?: string;
  readonly x?: number;
  readonly y?: number;
  readonly width?: number;
  readonly height?: number;
  /** The id of a group to put the card in. */
  readonly group?: string;
}

export interface EdgeFields extends Look {
  readonly from?: string;
  readonly to?: string;
  readonly fromSide?: Side;
  readonly toSide?: Side;
  readonly fromEnd?: "none" | "arrow";
  readonly toEnd?: "none" | "arrow";
}

export interface NewCard extends CardFields {
  readonly id?: string;
  /** By default, what the other fields imply. */
  readonly type?: CardType;
  /** The ids of the cards that a new group is drawn around. */
  readonly around?: readonly string[];
}

export interface NewEdge extends EdgeFields {
  readonly id?: string;
  readonly from: string;
  readonly to: string;
}

/** The lists take effect in this order: `disconnect`, `remove`, `add`, `connect`, `update`. */
export interface CanvasEdit {
  readonly path: string;
  readonly ifMatch?: string;
  readonly add?: readonly NewCard[];
  /** Of cards or edges. */
  readonly update?: readonly ({ readonly id: string } & CardFields & EdgeFields)[];
  /** The ids of cards or edges. A card takes its edges along, and a group leaves its cards. */
  readonly remove?: readonly string[];
  readonly connect?: readonly NewEdge[];
  /** The id of an edge, or the ends of all edges from one card to another. */
  readonly disconnect?: readonly (string | { readonly from: string; readonly to: string })[];
}

export interface CanvasEditDetails {
  /** The ids of `add` and of `connect`, in their order. A list is there if the request left out one of its ids. */
  readonly ids?: { readonly add?: string[]; readonly connect?: string[] };
  /** How many edges went with the removed cards. */
  readonly edgesRemoved?: number;
}
