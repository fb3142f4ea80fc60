import type { Note } from "./note.ts";
import type { Revision } from "./vault-index.ts";

// An index of words is a list of segments, each of which never changes. So a changed note costs one small segment.

export interface NoteSegment {
  /** One that has been given up is undefined, and its postings stay until the segment is merged or purged. */
  readonly notes: readonly (Note | undefined)[];
}

export interface SegmentBuilder<Segment> {
  /** It takes no further note. */
  readonly isFull: boolean;
  addNote(note: Note): void;
  /** As {@link addNote}, a little at a time. */
  addInSteps?(note: Note): Iterable<void>;
  /** Copies the notes that a segment has not given up. */
  addSegment(segment: Segment): void;
  finish(): Segment;
}

/** What one index does with its segments. */
export interface SegmentKind<Segment> {
  newBuilder(): SegmentBuilder<Segment>;
  /** The segment without any trace of the notes that it has given up. */
  purge(segment: Segment): Segment;
  /** Whether one segment can hold the notes that these two have not given up. */
  fitTogether(one: Segment, other: Segment): boolean;
}

export const liveCount = ({ notes }: NoteSegment): number => notes.filter(Boolean).length;

export function reviseSegments<Segment extends NoteSegment, Value>(
  kind: SegmentKind<Segment>,
  earlier: readonly Segment[],
  valueOver: (segments: Segment[]) => Value,
): Revision<Value, Note> {
  const gone = new Set<Note | undefined>();
  const added: Segment[] = [];
  let builder = kind.newBuilder();
  const finishIfFull = () => {
    if (!builder.isFull) return;
    added.push(builder.finish());
    builder = kind.newBuilder();
  };
  function* takeInSteps(note: Note): Iterable<void> {
    yield* builder.addInSteps?.(note) ?? [];
    finishIfFull();
  }
  return {
    giveUp: (note) => gone.add(note),
    takeIn(note) {
      builder.addNote(note);
      finishIfFull();
    },
    ...(builder.addInSteps && { takeInSteps }),
    finish() {
      const kept = earlier.map((segment) => ({
        ...segment,
        notes: segment.notes.map((note) => (gone.has(note) ? undefined : note)),
      }));
      return valueOver(tidied(kind, [...kept, ...added, builder.finish()]));
    },
  };
}

/**
 * The same notes in few segments, none of which is mostly given up. A segment joins its neighbour only if that is at
 * most twice as large, so that a note is copied a logarithmic number of times.
 */
function tidied<Segment extends NoteSegment>(kind: SegmentKind<Segment>, segments: readonly Segment[]): Segment[] {
  const tidy: Segment[] = [];
  for (let segment of segments.filter((segment) => liveCount(segment) > 0)) {
    if (2 * liveCount(segment) < segment.notes.length) segment = kind.purge(segment);
    for (let last = tidy.at(-1); last; last = tidy.at(-1)) {
      if (liveCount(last) > 2 * liveCount(segment) || !kind.fitTogether(last, segment)) break;
      const builder = kind.newBuilder();
      for (const part of [last, segment]) builder.addSegment(part);
      segment = builder.finish();
      tidy.pop();
    }
    tidy.push(segment);
  }
  return tidy;
}
