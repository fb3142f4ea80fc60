import { Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Draft } from "../../engine/draft.ts";
import { ANCHORS } from "../../facts/note-facts.ts";
import { scanNotes } from "../../facts/scan.ts";
import { checkCanvasSize, parseCanvas, textAt } from "../../formats/canvas/parse-canvas.ts";
import { type CanvasItem, spliceCanvas } from "../../formats/canvas/splice-canvas.ts";
import { AnchorCheck, parseAnchor } from "../../graph/anchors.ts";
import { resolverOf } from "../../graph/resolver.ts";
import { kindOf } from "../../path/names.ts";
import { parseDoubtfulPath } from "../../path/parse-path.ts";
import { encodeText, versionOf } from "../../path/text-policy.ts";
import type { CanvasEdit, CanvasEditDetails } from "./canvas-edit.ts";
import { CanvasEditor, inKeyOrder } from "./canvas-editor.ts";
import { quoted } from "./item-list.ts";

export async function editCanvas(draft: Draft, request: CanvasEdit): Promise<CanvasEditDetails> {
  const { add = [], update = [], remove = [], connect = [], disconnect = [] } = request;
  const changes = [add, update, remove, connect, disconnect].reduce((sum, list) => sum + list.length, 0);
  if (changes > LIMITS.canvasChanges.value) {
    const message = `One edit of a canvas holds up to ${LIMITS.canvasChanges.value} changes, and this one has ${changes}. Split it.`;
    throw new VaultError("input.invalid", message);
  }
  const given = draft.policy.checkChange(request.path);
  if (kindOf(given) !== "canvas") throw new VaultError("vault_path.invalid", 'The path of a canvas ends in ".canvas".');
  const mayCreate = add.length > 0 || changes === 0;
  const file = await (mayCreate ? draft.readTextIfPresent(request.path) : draft.readText(request.path));
  const { path, text } = file ?? { path: request.path, text: "" };
  await draft.checkVersion(path, request.ifMatch, "optional");

  const old = parseCanvas(path, text);
  const taken = new Set([...old.nodes, ...old.edges, ...add, ...connect].map((item) => item?.id));
  const editor = new CanvasEditor(old, idMaker(await versionOf(encodeText(`${path}\n${text}`)), taken));
  editor.disconnect(disconnect);
  const edgesRemoved = editor.remove(remove);
  const added = add.map((card, at) => editor.add(`add[${at}]`, card));
  const connected = connect.map((edge, at) => editor.connect(`connect[${at}]`, edge));
  for (const [at, change] of update.entries()) editor.update(`update[${at}]`, change);
  const edges = editor.edges.all;
  checkCanvasSize(path, editor.cards.all.length + edges.length);
  await findFiles(draft, path, editor.filed);

  const { cards, warning } = await editor.arrangement.settle(new Pacer(draft.call));
  if (warning) draft.warn(warning);
  for (const item of [...cards, ...edges]) if (item.index === undefined) item.values = inKeyOrder(item.values);
  await draft.writeText(path, spliceCanvas(text, old, { nodes: cards, edges }), { wholeFile: true });

  const ids = {
    ...(add.some(({ id }) => !id) && { add: added }),
    ...(connect.some(({ id }) => !id) && { connect: connected }),
  };
  return { ...((ids.add || ids.connect) && { ids }), ...(edgesRemoved > 0 && { edgesRemoved }) };
}

/** Ids of 16 hex digits, like Obsidian's. They follow from a hash of the canvas, so a dry run gives the real ones. */
function idMaker(hash: string, taken: ReadonlySet<unknown>): () => string {
  let state = BigInt(`0x${hash.slice(-16)}`);
  return () => {
    for (;;) {
      // An odd step visits every 64-bit number before it repeats one.
      state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
      const id = state.toString(16).padStart(16, "0");
      if (!taken.has(id)) return id;
    }
  };
}

/**
 * Gives each card the exact path of its file, which is all that Obsidian looks for. A file may be made later, so a
 * missing one only gets a warning. The resolver knows no hidden file, so that gets the same.
 */
async function findFiles(draft: Draft, canvas: string, cards: ReadonlySet<CanvasItem>): Promise<void> {
  if (cards.size === 0) return;
  const resolver = await resolverOf(draft, await draft.snapshot(draft.call), draft.call);
  const anchored: CanvasItem[] = [];
  for (const card of cards) {
    const given = parseDoubtfulPath(textAt(card.values, "file") ?? "");
    const exact = resolver.find(given);
    const found = exact === undefined ? resolver.candidates(given, canvas) : [exact];
    if (found.length > 1) {
      const message = `Several files are called ${quoted(given)}. Give the whole path of one.`;
      throw new VaultError("vault_semantic.ambiguous_target", message, { candidates: found.slice(0, 10) });
    }
    card.values = { ...card.values, file: found[0] ?? given };
    if (found.length > 0 && card.values.subpath) anchored.push(card);
    if (found.length > 0) continue;
    const advice = given.includes("#") ? 'Give a heading as "subpath".' : "Make the file, or update the card.";
    const message = `The card ${quoted(card.values.id)} shows "${given}", which does not exist. ${advice}`;
    draft.warn({ code: "file_missing", message });
  }
  if (anchored.length > 0) await warnOfMissingAnchors(draft, anchored);
}

/** Only a note's subpath is checked, since that of a PDF or a base means something else. */
async function warnOfMissingAnchors(draft: Draft, cards: readonly CanvasItem[]): Promise<void> {
  const files = new Set(cards.map(({ values }) => values.file));
  const request = { facts: [ANCHORS], accepts: ({ path }: { path: string }) => files.has(path) };
  const scan = await scanNotes(draft, await draft.snapshot(draft.call), request, draft.call);
  const anchors = new AnchorCheck();
  for (const { values } of cards) {
    const [note, anchor] = [scan.get(values.file as string), parseAnchor(textAt(values, "subpath") ?? "")];
    if (!note || !anchor || anchors.has(note, anchor)) continue;
    const message = `The card ${quoted(values.id)} shows ${quoted(values.subpath)}, which "${note.path}" does not have. Give it another "subpath", or "" for the whole note.`;
    draft.warn({ code: "anchor_missing", message });
  }
}
