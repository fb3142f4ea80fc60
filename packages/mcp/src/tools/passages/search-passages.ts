import * as v from "valibot";
import {
  foundPassages,
  optionalBoolean,
  optionalString,
  pageInput,
  pageOutput,
  scanOutput,
  warningsOutput,
} from "../fields.ts";
import { readsPdfs } from "../pdf/index.ts";
import { defineReader } from "../tool.ts";

export const searchPassages = defineReader({
  name: "search_passages",
  group: "search",
  topics: ["search"],
  description:
    "Answer a plain-language query with the best passages, each with a path, heading and line to cite. Or like: a note's path, for related notes. filter takes Obsidian search syntax.",
  help: [
    "Give `query` or `like`. A `query` is a question or a few words, and no mark in it is syntax. Not every word has to occur, and endings, accents and small slips are forgiven. Ask in the language of the notes, and add synonyms if the first answer misses.",
    "`like` finds the notes that share the telling words of a note, and leaves out that note itself.",
    "`directory` and `filter`, such as `tag:project -path:Archive`, choose among the notes and change no score.",
    "A result is the best passage of one note or canvas, as that has it, from `line` on. Ten come by default. `score` runs from 0 to 1, and only ranks the results of one call: the first is the best there is, which may still not be an answer.",
    "For the rest of a passage's section, give its `heading` to vault_read as the `target`.",
    "PDFs are searched too, and give up to three pages each. Pass such a result's `page` to pdf_read as `startPage`. While PDFs are still being read, and for a scanned, encrypted or damaged one, `scan` says what is missing.",
    "Use search_text instead for an exact word, phrase or pattern, and to find every note that holds it.",
  ],
  examples: [
    { query: "how often should I turn the compost?" },
    { query: "what is left to do", filter: "tag:project", limit: 3 },
  ],
  input: {
    query: optionalString,
    like: optionalString,
    directory: optionalString,
    filter: optionalString,
    includeExcluded: optionalBoolean,
    ...pageInput,
  },
  output: {
    ...pageOutput,
    results: v.array(v.object({ ...foundPassages.item.entries, page: v.optional(v.number()) })),
    excluded: v.optional(v.number()),
    ...warningsOutput,
    ...scanOutput,
  },
  run: (vault, request, context) =>
    vault.searchPassages({ ...request, includePdfs: readsPdfs(context.offered) }, context),
});
