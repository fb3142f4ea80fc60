import { type Call, Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Snapshot } from "../../catalog/snapshot.ts";
import type { Warning } from "../../change/plan.ts";
import { withoutExcluded } from "../../engine/excluded-files.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { Note } from "../../facts/note.ts";
import { scanNotes } from "../../facts/scan.ts";
import { VECTOR_KEYS } from "./embedded-texts.ts";
import type { Embedder } from "./embedder.ts";
import { reasonOf, VectorStore } from "./vector-store.ts";
import { cosine, meanOf, type Vector } from "./vectors.ts";
import { within } from "./within.ts";

export interface Nearness {
  /** From 0, for a note that is no nearer than the average one, to 1 for one that stands far out. */
  readonly score: number;
  readonly chunk: number;
}

export interface MeaningScores {
  /** By path, for the notes that have vectors. */
  readonly nearness?: ReadonlyMap<string, Nearness>;
  readonly warning?: Warning;
}

/** A question waits for the vectors of so many notes, as after a few edits, and not for those of a whole vault. */
const WORTH_WAITING = 200;
const LONGEST_QUESTION = 2_000;

const unavailable = (reason: string): MeaningScores => ({
  warning: { code: "embeddings_unavailable", message: `Ranked by words alone, since embeddings failed. ${reason}` },
});

/** How near in meaning each note is to a question, or to a note. What goes wrong with the model becomes a warning. */
export async function scoreMeaning(
  view: VaultView,
  { embedder, snapshot }: { readonly embedder: Embedder; readonly snapshot: Snapshot },
  asked: string | Note,
  call: Call,
): Promise<MeaningScores> {
  const store = view.facts.remember("vector store", [embedder], () => new VectorStore(view, embedder));
  const scan = await scanNotes(view, snapshot, { facts: [VECTOR_KEYS] }, call);
  const { kept: notes, warnings } = await withoutExcluded(view, {}, [...scan.notes], ({ path }) => path);
  if (warnings) return unavailable("Nothing is sent while the setting for excluded files is broken.");
  if (store.isStalled) return unavailable("An earlier request has not been answered yet.");
  await store.restore();
  const deadline = performance.now() + LIMITS.embeddingWait.value;
  let question: Vector[] | undefined;
  if (typeof asked === "string") {
    const request = store.embed([asked.slice(0, LONGEST_QUESTION)]).catch(reasonOf);
    const answer = await within(request, LIMITS.embeddingWait.value, call);
    if (typeof answer === "string") return unavailable(answer);
    if (!answer) {
      // The request goes on, since a server that is loading its model would give that up with it.
      store.markOverdue(request.then((late) => typeof late === "string" || void store.fill(notes)));
      return unavailable(`No answer came within ${LIMITS.embeddingWait.value / 1000} s.`);
    }
    question = answer;
  }
  const lackingNow = () => notes.filter((note) => store.lacks(note)).length;
  let lacking = lackingNow();
  if (lacking > 0) {
    const filling = store.fill(notes);
    if (lacking <= WORTH_WAITING) await within(filling, deadline - performance.now(), call);
    lacking = lackingNow();
  }
  const own = typeof asked === "string" ? [] : (scan.get(asked.path)?.get(VECTOR_KEYS) ?? []);
  const vectors = question ?? own.flatMap((key) => store.get(key) ?? []);
  const isUsable = vectors.length > 0 && 2 * lacking <= notes.length;
  return {
    ...(isUsable && { nearness: await nearnessTo(meanOf(vectors), notes, store, call) }),
    ...(lacking > 0 && { warning: incomplete(lacking, notes.length, store.failure) }),
  };
}

function incomplete(lacking: number, total: number, failure: string | undefined): Warning {
  const state = `${lacking} of ${total} notes have no embeddings yet, so words count for more.`;
  return failure === undefined
    ? { code: "embeddings_pending", message: `${state} They are being made in the background.` }
    : { code: "embeddings_unavailable", message: `${state} The last request failed. ${failure}` };
}

/**
 * Models differ in how near they put unrelated texts, so a cosine counts by its lead over the mean, and counts for little
 * until that passes what chance would give. A model that knows nothing of these notes thus does them little harm.
 */
async function nearnessTo(sought: Vector, notes: readonly Note[], store: VectorStore, call: Call) {
  const found: { path: string; near: number; chunk: number }[] = [];
  const pacer = new Pacer(call);
  for (const note of notes) {
    if (pacer.due) await pacer.pause();
    let best: (typeof found)[number] | undefined;
    for (const [chunk, key] of note.get(VECTOR_KEYS).entries()) {
      const vector = store.get(key);
      const near = vector?.values.length === sought.values.length ? cosine(sought, vector) : undefined;
      if (near !== undefined && (!best || near > best.near)) best = { path: note.path, near, chunk };
    }
    if (best) found.push(best);
  }
  const mean = found.reduce((sum, { near }) => sum + near, 0) / found.length;
  const spread = Math.sqrt(found.reduce((sum, { near }) => sum + (near - mean) ** 2, 0) / found.length);
  // The lead, in standard deviations, of the luckiest of so many notes.
  const luck = Math.sqrt(2 * Math.log(found.length));
  const scoreOf = (near: number) => (near > mean ? Math.tanh(((near - mean) / (spread * luck)) ** 3 / 4) : 0);
  return new Map(found.map(({ path, near, chunk }) => [path, { score: scoreOf(near), chunk }]));
}
