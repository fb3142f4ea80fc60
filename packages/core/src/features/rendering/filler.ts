import { Pacer } from "../../base/call.ts";
import type { JsonObject } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { applySplices, type Span, type Splice } from "../../base/span.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import { parseLinkTarget } from "../../formats/markdown/link-target.ts";
import { missingCloser } from "../../formats/markdown/missing-closer.ts";
import type { Link } from "../../formats/markdown/note-structure.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import { parseFrontmatter } from "../../formats/yaml/parse-frontmatter.ts";
import { resolverOf } from "../../graph/resolver.ts";
import { kindOf } from "../../path/names.ts";
import { withoutMarks } from "./containers.ts";
import { type Excerpt, excerptToEmbed } from "./excerpt.ts";
import { Footnotes } from "./footnotes.ts";
import { HostLinks } from "./host-links.ts";
import { codeSpansIn } from "./markdown.ts";
import { Placer } from "./place.ts";
import type { Answer, CodeRenderer, FileRenderer, RenderContext, Renderer, ShownFile } from "./renderer.ts";
import { type Piece, SourceNote } from "./source-note.ts";
import type { TimeLimit } from "./time-limit.ts";
import { Refusal, Warnings } from "./warnings.ts";

const { renderDepth, renderLength, renderPieces, renderTime } = LIMITS;

const inParts = "Render a section at a time.";
const outOfTime = () => new Refusal("cut", `The rendering took more than ${renderTime.value / 1000} s. ${inParts}`);
const outOfRoom = () => new Refusal("cut", `It would add more than ${renderLength.value} characters. ${inParts}`);

/** Where a source stands. A file that is rendered on its own has no line. */
interface Place {
  readonly path: string;
  readonly line?: number;
}

/** The embeds that are being filled, the outermost first. */
type Trail = readonly { readonly path: string; readonly offset: number }[];

/** The filling of one piece, with what warnings call that piece. */
interface Job {
  readonly name: string;
  /** Gives Markdown, or throws a `Refusal` or a `VaultError`. */
  run(): Promise<string>;
}

/** Fills in the blocks and embeds of one rendering, within its limits. */
export class Filler {
  readonly warnings: Warnings;
  readonly #host: string;
  readonly #renderers: readonly Renderer[];
  readonly #time: TimeLimit;
  readonly #maxRows: number;
  readonly #pacer = new Pacer({});
  readonly #footnotes = new Footnotes();
  readonly #notes = new Map<string, Promise<{ note: () => SourceNote; properties: JsonObject }>>();
  #links: HostLinks | undefined;
  #room: number = renderLength.value;
  #jobsLeft: number = renderPieces.value;

  constructor(host: string, renderers: readonly Renderer[], time: TimeLimit, maxRows: number) {
    this.warnings = new Warnings(host);
    this.#host = host;
    this.#renderers = renderers;
    this.#time = time;
    this.#maxRows = maxRows;
  }

  /** The text of an excerpt, with each of its pieces answered or named. */
  async fill(note: SourceNote, excerpt: Excerpt, trail: Trail = []): Promise<string> {
    const relabelled = this.#footnotes.relabel(note, excerpt);
    const placer = new Placer(note, excerpt.start, excerpt.end);
    const answers: Splice[] = [];
    for (const piece of startingIn(note.pieces, excerpt)) {
      if (this.#pacer.due) await this.#pacer.pause();
      const job = piece.start < (answers.at(-1)?.end ?? 0) ? undefined : await this.#jobFor(note, piece, trail);
      if (!job) continue;
      const room = this.#room;
      const answer = await this.#attempt(job, { path: note.path, line: note.lines.lineAt(piece.start) }, (markdown) =>
        placer.place(piece, markdown, room),
      );
      if (!answer) continue;
      // An embed's own answers are part of its text, so they count only once.
      this.#room = room - answer.text.length;
      answers.push(answer);
    }
    const repairs = startingIn(note.structure.links, excerpt).flatMap((link) => this.#repair(note, link));
    const text = spliced(note.text, excerpt, [...answers, ...excerpt.splices, ...repairs, ...relabelled]);
    return withoutMarks(text, excerpt.marks ?? "");
  }

  fileRendererFor(file: ShownFile): FileRenderer | undefined {
    return this.#renderers.filter((renderer) => renderer.takes === "file").find(({ accepts }) => accepts(file));
  }

  /** Renders the host with its own renderer. Undefined if it has to stay as it is. */
  showHost(renderer: FileRenderer, file: ShownFile): Promise<string | undefined> {
    const place = { path: this.#host };
    const job = this.#job(renderer, file, place, () => "");
    return this.#attempt(job, place, (markdown) => (markdown.length > renderLength.value ? undefined : markdown));
  }

  /** Undefined for what shows as it is written, such as plain code or an image. */
  async #jobFor(note: SourceNote, piece: Piece, trail: Trail): Promise<Job | undefined> {
    if (piece.kind === "embed") return this.#embedJob(note, piece.link, trail);
    const place = { path: note.path, line: note.lines.lineAt(piece.start) };
    const source = () => withoutMarks(note.text.slice(piece.start, piece.end), note.marksOfLineAt(piece.start));
    if (piece.kind === "code") {
      const renderer = this.#codeRendererFor(piece.content);
      return renderer && this.#job(renderer, piece.content.slice(renderer.prefix.length).trim(), place, source);
    }
    const renderer = this.#renderers
      .filter((each) => each.takes === "fence")
      .find(({ language }) => language === piece.language);
    return renderer && this.#job(renderer, piece.content, place, source);
  }

  /** A prefix with nothing after it is plain code. */
  #codeRendererFor(code: string): CodeRenderer | undefined {
    const renderer = this.#renderers
      .filter((each) => each.takes === "code")
      .find(({ prefix }) => code.startsWith(prefix));
    return code === renderer?.prefix.trim() ? undefined : renderer;
  }

  async #embedJob(note: SourceNote, link: Link, trail: Trail): Promise<Job | undefined> {
    const { target, subpath } = parseLinkTarget(link.href, link.syntax);
    const name = `embed of "${link.href.slice(0, 100)}"`;
    const refused = (refusal: Refusal): Job => ({ name, run: () => Promise.reject(refusal) });
    const resolver = await this.#inTime(() => this.#resolver());
    if (resolver instanceof Refusal) return refused(resolver);
    const path = resolver.resolve(target, note.path);
    if (path === undefined) return refused(new Refusal("not_found", "No file has that name."));

    const place = { path: note.path, line: note.lines.lineAt(link.start) };
    const source = () => spliced(note.text, link, this.#repair(note, link));
    const within = [...trail, { path: note.path, offset: link.start }];
    const byRenderer = (properties: JsonObject) => {
      const file = { path, subpath, properties };
      const renderer = this.fileRendererFor(file);
      return renderer && { ...this.#job(renderer, file, place, source, within), name };
    };
    if (kindOf(path) === "attachment") return byRenderer({});
    if (kindOf(path) !== "note")
      return byRenderer({}) ?? refused(new Refusal("not_run", "Nothing renders such a file."));
    const run = async () => {
      const embedded = await this.#open(path);
      return byRenderer(embedded.properties)?.run() ?? this.#embedNote(embedded.note(), subpath, within);
    };
    return { name, run };
  }

  async #embedNote(
    note: SourceNote,
    subpath: string,
    trail: Trail,
    omissions: readonly Splice[] = [],
  ): Promise<string> {
    const excerpt = excerptToEmbed(note, subpath);
    if (!excerpt) throw new Refusal("not_found", "The note has no such heading or block.");
    if (trail.some(({ path, offset }) => path === note.path && offset >= excerpt.start && offset < excerpt.end)) {
      throw new Refusal("circle", "It would be shown inside itself.");
    }
    if (trail.length > renderDepth.value) throw new Refusal("cut", `Embeds nest deeper than ${renderDepth.value}.`);
    if (excerpt.end - excerpt.start > this.#room) throw outOfRoom();
    this.#room -= excerpt.end - excerpt.start;
    await this.#hostLinks();
    const text = (await this.fill(note, { ...excerpt, splices: [...excerpt.splices, ...omissions] }, trail)).trimEnd();
    const open = missingCloser(note, excerpt);
    const wasAnswered =
      open && note.pieceAround(open.start + 1) && !text.endsWith(note.text.slice(open.start, open.end));
    return open && !wasAnswered ? `${text}\n${open.closer}` : text;
  }

  async #fillNote(path: string, text: string, without: readonly Span[], trail: Trail): Promise<string> {
    const note = new SourceNote(path, text, await this.#time.view.parser());
    const splices = without.map((span) => ({ ...span, text: "" }));
    if (trail.length > 0) return this.#embedNote(note, "", trail, splices);
    return this.fill(note, { start: 0, end: text.length, splices });
  }

  #job<Source>(
    renderer: { readonly name: string; render?(source: Source, context: RenderContext): Promise<Answer> },
    source: Source,
    { path, line }: Place,
    written: () => string,
    trail: Trail = [],
  ): Job {
    const { name } = renderer;
    const run = async () => {
      if (!renderer.render) throw new Refusal("not_run", "JavaScript is never run.");
      const { view, call } = this.#time;
      const maxRows = this.#maxRows;
      const fillNote: RenderContext["fillNote"] = (...note) => this.#fillNote(...note, trail);
      const context = { view, call, origin: path, links: await this.#hostLinks(), maxRows, fillNote };
      const { markdown, rows = 0, warnings = [], scan } = await renderer.render(source, context);
      // A guard that was cut short may have left a filter unapplied.
      if (this.#time.isUp()) throw outOfTime();
      const doubts = scan?.incomplete ? [...warnings, scan.note] : warnings;
      for (const doubt of doubts) this.warnings.add("incomplete", `The ${name} may lack answers. ${doubt}`, path, line);
      for (const held of new Set(codeSpansIn(markdown).map((code) => this.#codeRendererFor(code)?.name))) {
        if (held) this.warnings.add("not_run", `The ${name} shows a value whose ${held} is not run.`, path, line);
      }
      if (rows <= maxRows) return markdown;
      this.warnings.add("cut", `The ${name} shows only its first ${maxRows} of ${rows} rows.`, path, line);
      return `${markdown}\n\n(The first ${maxRows} of ${rows} rows.)\n\n${written()}`.trimEnd();
    };
    return { name, run };
  }

  /** Runs a job and fits its Markdown in, or names it. `fit` gives undefined for what is too long. */
  async #attempt<Fitted>(job: Job, { path, line }: Place, fit: (markdown: string) => Fitted | undefined) {
    const room = this.#room;
    const outcome = await this.#inTime(async () => {
      if (this.#jobsLeft-- <= 0) throw new Refusal("cut", `Only ${renderPieces.value} are filled in. ${inParts}`);
      return fit(await job.run()) ?? outOfRoom();
    });
    if (!(outcome instanceof Refusal)) return outcome;
    this.#room = room;
    this.warnings.add(outcome.code, `The ${job.name} stays as source. ${outcome.reason}`, path, line);
    return undefined;
  }

  async #inTime<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
    try {
      return this.#time.isUp() ? outOfTime() : await work();
    } catch (error) {
      if (error instanceof Refusal) return error;
      return error instanceof VaultError && this.#time.isUp() ? outOfTime() : Refusal.of(expectVaultError(error));
    }
  }

  #open(path: string) {
    const read = async () => {
      const { view } = this.#time;
      const { text } = await view.files.readText(path);
      const parse = await view.parser();
      // A note that has a renderer of its own may hold megabytes that are no Markdown.
      let parsed: SourceNote | undefined;
      const note = () => {
        parsed ??= new SourceNote(path, text, parse);
        return parsed;
      };
      return { note, properties: parseFrontmatter(text).values };
    };
    const opened = this.#notes.get(path) ?? read();
    this.#notes.set(path, opened);
    return opened;
  }

  /** The vault is first looked at here, so a note without blocks and embeds costs no more than a plain read. */
  async #resolver() {
    const { view, call } = this.#time;
    return resolverOf(view, await view.snapshot(call), call);
  }

  async #hostLinks(): Promise<HostLinks> {
    this.#links ??= new HostLinks(this.#host, await this.#resolver(), await this.#time.view.parser());
    return this.#links;
  }

  #repair(note: SourceNote, link: Link): Splice[] {
    return this.#links?.repair(note.text, link, note.path, note.isInTable(link.start)) ?? [];
  }
}

/** The text of a span, with splices made. One that lies inside another is dropped, and one that overlaps it gives way. */
function spliced(text: string, span: Span, splices: readonly Splice[]): string {
  const isInsertion = ({ start, end }: Span) => Number(start === end);
  const ordered = splices.toSorted((a, b) => a.start - b.start || isInsertion(b) - isInsertion(a) || b.end - a.end);
  const kept: Splice[] = [];
  for (const { start, end, text: added } of ordered) {
    const free = kept.at(-1)?.end ?? 0;
    const from = Math.max(start - span.start, 0);
    if (from < free && end - span.start <= free) continue;
    kept.push({ start: Math.max(from, free), end: end - span.start, text: added });
  }
  return applySplices(text.slice(span.start, span.end), kept);
}
