import { LIMITS } from "../../../base/limits.ts";
import { VaultError } from "../../../base/vault-error.ts";
import type { TreeBuilder } from "../note-structure.ts";
import { LoadMeter, type ParseLoad } from "./measure-load.ts";

const MOST_DEPTH = LIMITS.noteDepth.value;
const MOST_EMPHASIS = LIMITS.noteEmphasis.value;
const MOST_IMAGES = LIMITS.noteEmbeds.value;
const MOST_NODES = LIMITS.noteNodes.value;
/** A run of indentation and container marks that is shorter than this cannot pass the limit on depth. */
const LONG_PREFIX = new RegExp(`^[ \\t>*+\\-\\d.)]{${MOST_DEPTH / 2 - 1}}`, "m");

/**
 * A builder for the pieces of one note, which refuses before parsing what would take too long: native code cannot be
 * stopped once it runs.
 */
export function boundBuilder(build: TreeBuilder): TreeBuilder {
  const meter = new LoadMeter();
  let pieces = 0;
  return (markdown) => {
    const isPlainlySmall = pieces++ === 0 && markdown.length < MOST_IMAGES && !LONG_PREFIX.test(markdown);
    if (isPlainlySmall && !build.slow) return build(markdown);
    meter.add(markdown);
    const fault = faultOf(meter.load, pieces) ?? (build.slow && slowFaultOf(meter.load, pieces));
    if (fault) throw new VaultError("vault_semantic.too_complex", `The note is too complex to parse: ${fault}`);
    return build(markdown);
  };
}

function faultOf(
  { depth, imagePairs, emphasisPairs, blocks, marks, containerVisits }: ParseLoad,
  pieces: number,
): string | undefined {
  if (depth > MOST_DEPTH) return `its quotes or lists are nested more than ${MOST_DEPTH} deep. Flatten them.`;
  if (imagePairs > MOST_IMAGES ** 2)
    return `it has too many embeds close together; a paragraph can hold ${MOST_IMAGES}. Add blank lines.`;
  if (emphasisPairs > MOST_EMPHASIS ** 2) {
    return `it has too many emphasis marks (* and _) close together; a paragraph can hold ${MOST_EMPHASIS}. Add blank lines.`;
  }
  if (blocks + marks / 2 + containerVisits / 100 + pieces * 10 > MOST_NODES) {
    return `it has more than about ${MOST_NODES} blocks and inline elements. Split it.`;
  }
  return undefined;
}

function slowFaultOf(load: ParseLoad, pieces: number): string | undefined {
  if (slowParseMicroseconds(load, pieces) <= LIMITS.portableParseTime.value * 1000) return undefined;
  return 'it is too long or too dense for the portable parser. Split it, or use an installation with the optional package "satteri", which the single file and the .mcpb lack.';
}

/** Estimates the time of `mdast-util-from-markdown`. The weights are fitted to the slowest inputs that were found. */
function slowParseMicroseconds(load: ParseLoad, pieces: number): number {
  const { length, lines, blocks, marks } = load;
  const linear = 1.5 * length + 25 * (lines + blocks) + 10 * (marks + load.containerVisits) + 200 * pieces;
  const amongBlocks = 0.05 * (blocks ** 2 + load.linePairs) + 0.2 * load.underlines * (lines + blocks + marks);
  const amongMarks = 0.2 * load.emphasisPairs + 2 * load.imagePairs + 0.03 * load.markPairs + 0.05 * load.lookahead;
  return linear + amongBlocks + amongMarks;
}
