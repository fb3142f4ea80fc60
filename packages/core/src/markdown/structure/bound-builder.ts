import { VaultError } from "../../vault-error.ts";
import type { TreeBuilder } from "../note-structure.ts";
import { LoadMeter, type ParseLoad } from "./measure-load.ts";

const MOST_DEPTH = 128;
const MOST_EMPHASIS = 30_000;
const MOST_IMAGES = 10_000;
const MOST_NODES = 1_000_000;
const SLOW_PARSE_MS = 5_000;

/**
 * A builder for the pieces of one note, which refuses before parsing what would take too long: native code cannot be
 * stopped once it runs.
 */
export function boundBuilder(build: TreeBuilder): TreeBuilder {
  const meter = new LoadMeter();
  let pieces = 0;
  return (markdown) => {
    meter.add(markdown);
    const fault = faultOf(meter.load, ++pieces) ?? (build.slow && slowFaultOf(meter.load, pieces));
    if (fault) throw new VaultError("vault_semantic.too_complex", `The note is too complex to parse: ${fault}`);
    return build(markdown);
  };
}

function faultOf(
  { depth, images, emphasisPairs, blocks, marks, containerVisits }: ParseLoad,
  pieces: number,
): string | undefined {
  if (depth > MOST_DEPTH) return `its quotes or lists are nested more than ${MOST_DEPTH} deep. Flatten them.`;
  if (images > MOST_IMAGES) return `one paragraph opens more than ${MOST_IMAGES} embeds. Add blank lines.`;
  if (emphasisPairs > MOST_EMPHASIS ** 2) {
    return `it has too many emphasis marks (* and _) close together; a paragraph can hold ${MOST_EMPHASIS}. Add blank lines.`;
  }
  if (blocks + marks / 2 + containerVisits / 100 + pieces * 10 > MOST_NODES) {
    return `it has more than about ${MOST_NODES} blocks and inline elements. Split it.`;
  }
  return undefined;
}

/** The weights are microseconds, fitted to the worst inputs that were found for `mdast-util-from-markdown`. */
function slowFaultOf(load: ParseLoad, pieces: number): string | undefined {
  const linear =
    load.length + 25 * (load.lines + load.blocks) + 10 * (load.marks + load.containerVisits) + 200 * pieces;
  const quadratic =
    0.05 * load.blocks ** 2 +
    0.2 * load.emphasisPairs +
    0.03 * load.markPairs +
    0.05 * (load.lookahead + load.linePairs);
  if (linear + quadratic <= SLOW_PARSE_MS * 1000) return undefined;
  return 'it is too long or too dense for the portable parser. Split it, or install the optional package "satteri".';
}
