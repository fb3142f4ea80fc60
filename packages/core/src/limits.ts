const KIB = 1024;
const MIB = 1024 * KIB;

const limit = (value: number, unit: "bytes" | "ms" | "count", what: string) => ({ value, unit, what });

/** Every limit of the library, as the docs and the help print it. */
export const LIMITS = {
  textBytes: limit(4 * MIB, "bytes", "A text read or write, unless raised"),
  raisedTextBytes: limit(64 * MIB, "bytes", "A text read or write raised by maxBytes or maxWriteBytes"),
  versionCheckBytes: limit(64 * MIB, "bytes", "A file whose version is checked on a move or delete"),
  files: limit(250_000, "count", "Files in a vault"),
  pathBytes: limit(4 * KIB, "bytes", "A path"),
  scanTime: limit(20_000, "ms", "Reading notes for one answer, which then says that it is incomplete"),
  evaluationTime: limit(5_000, "ms", "Evaluating a query, regex or formula"),
  queryLength: limit(16 * KIB, "count", "Characters in a search query or a Bases expression"),
  queryDepth: limit(64, "count", "Nesting in a search query or a Bases expression"),
  builtLength: limit(4 * MIB, "count", "Characters or members of a value that a rule or formula builds"),
  ruleBytes: limit(16 * KIB, "bytes", "A JsonLogic rule"),
  ruleOperators: limit(256, "count", "Operators in a JsonLogic rule"),
  ruleDepth: limit(16, "count", "Levels of a JsonLogic rule"),
  ruleResultBytes: limit(4 * MIB, "bytes", "The results of a JsonLogic rule"),
  batchOperations: limit(500, "count", "Operations in a batch"),
  batchReads: limit(50, "count", "Reads in one call"),
  attachmentBytes: limit(4 * MIB, "bytes", "An attachment returned as bytes"),
  previewSourceBytes: limit(64 * MIB, "bytes", "An image that gets a preview"),
  previewSourcePixels: limit(40_000_000, "count", "Pixels of an image that gets a preview"),
  previewTime: limit(5_000, "ms", "Making a preview"),
  previewEdge: limit(1_568, "count", "Pixels on an edge of a preview"),
  previewBytes: limit(700_000, "bytes", "A preview"),
  linkLifetime: limit(15 * 60_000, "ms", "The life of a download link"),
  gitTime: limit(20_000, "ms", "One git command"),
  gitOutputBytes: limit(64 * MIB, "bytes", "Output read from one git command"),
  gitDiffChars: limit(200_000, "count", "Characters of a git diff"),
  gitEntries: limit(1_000, "count", "Files in a git status or diff, and commits in a log"),
  discoveryDepth: limit(6, "count", "Folder levels searched by --discover"),
  requestBytes: limit(32 * MIB, "bytes", "A request over stdio"),
  resultChars: limit(25_000, "count", "Characters in the text of a result, unless set otherwise"),
  resultBytes: limit(8 * MIB, "bytes", "A tool's result on the wire"),
} as const;
