import type { Topic } from "../tool.ts";
import { limitsTable } from "./limits-table.ts";

export interface TopicText {
  readonly summary: string;
  /** One that names a tool that is not offered is left out. */
  readonly paragraphs: readonly string[];
}

export const TOPICS: Readonly<Record<Topic | "results" | "limits", TopicText>> = {
  read: {
    summary: "Listing folders, and reading notes whole or in part",
    paragraphs: [
      "A read gives the file's exact text and its `version`, which a later change passes as `ifMatch`.",
      "For a long note, get its addresses from vault_get_document_map, then give one to vault_read.",
    ],
  },
  search: {
    summary: "Finding notes by a question, words, properties or rules",
    paragraphs: [
      "Every search sees the vault as it is now, edits by other programs included. A result with `scan` says which notes were skipped or only partly understood.",
      "Use search_passages for a question in plain language, and search_text when you know the words or need every match.",
      "Use search_text for words and phrases, and search_query to compare property values.",
    ],
  },
  references: {
    summary: "Links, backlinks and broken links",
    paragraphs: ["Links resolve as they do in Obsidian: by name or path, without regard to case."],
  },
  tags: {
    summary: "Tags and properties",
    paragraphs: [
      "A note's tags come from its `tags` property and from #tags in its body. Spellings that differ in case are one tag, and a/b is nested under a.",
    ],
  },
  patch: {
    summary: "Addressing one heading, block or property",
    paragraphs: [
      "An address is a `targetType` (heading, block or frontmatter) and a `target`. A heading is an array of labels from the top, or any ending of it that is unique; a block is its id without ^; a property is its key.",
    ],
  },
  write: {
    summary: "Versions, previews and receipts of changes",
    paragraphs: [
      "`ifMatch` is the `version` of the last read or receipt. After a version conflict, read again and redo the edit; nothing is retried for you.",
      "A tool that changes the vault takes `dryRun`, which gives the diff and touches nothing. A change to several files is all or nothing. A BOM, line endings and all text outside an edit stay as they are.",
      "Give a receipt's `changeId` to history_restore to undo that change.",
    ],
  },
  files: {
    summary: "Folders, and moving, splitting, merging and deleting files",
    paragraphs: ["Folders are created as a write or a move needs them. A listing shows a folder with a final /."],
  },
  paths: {
    summary: "How to spell a path, and what cannot be reached",
    paragraphs: [
      'A path starts at the vault\'s root, uses / and includes its extension, as in "Projects/Plan.md". The root itself is "". Composed and decomposed accents find the same file.',
      "Refused: a leading / or ~/, the segments . and .., doubled slashes, backslashes, and a symlink at any level.",
      "Names that start with a dot, and folders that the host hides, cannot be reached and appear in no answer. A locked folder can be read but not changed. Scans skip node_modules and macOS bundles.",
      "A new name may not be a Windows device name, or differ from a neighbour only in case or in how its accents are encoded.",
      "Text is UTF-8 without NUL, under any extension that is not known to be binary. A cloud file that is not downloaded is reported and never opened.",
    ],
  },
  binary: {
    summary: "Images and other attachments",
    paragraphs: [
      "An attachment is never read as text. A PDF is not served: ask the user to attach it in the client.",
      "The text of a PDF can be read all the same, with pdf_read.",
      "Previews need the optional package sharp, which the single file and the .mcpb bundle lack. There, every image is `image_preview_unavailable`.",
    ],
  },
  results: {
    summary: "Pages, shortened answers, incomplete scans and errors",
    paragraphs: [
      "A paged tool takes `limit` and `offset`. While its result has `nextOffset`, pass that as `offset` for more.",
      "A long answer is shortened: it says `truncated: true`, lists `truncatedFields`, and marks each cut. A shortened note comes without its `version`, and text that holds the mark cannot be written.",
      "`scan.incomplete` means that something may be missing from the answer, because a note was not downloaded, unreadable or too large, a symlink or folder was not looked into, or time ran out.",
      "An error is {error: {code, message, details}}. Its message says what to do next.",
    ],
  },
  limits: {
    summary: "Sizes, counts and times past which a call is refused",
    paragraphs: [limitsTable()],
  },
};
