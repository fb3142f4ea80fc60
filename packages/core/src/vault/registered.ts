import type { Facts } from "../facts/fact.ts";
import { ANCHORS, PROPERTIES, STRUCTURE, TAGS } from "../facts/note-facts.ts";
import type { VaultIndex } from "../facts/vault-index.ts";
import { LINK_LABELS } from "../features/bases/link-label.ts";
import { MARKUP } from "../features/links/find-mentions.ts";
import { CONFLICT_LINE } from "../features/links/sync-conflicts.ts";
import { VECTOR_KEYS } from "../features/passages/embedded-texts.ts";
import { PASSAGE_INDEX } from "../features/passages/passage-index.ts";
import { CHUNK_WORDS } from "../features/passages/passage-segment.ts";
import { PDF_INDEX } from "../features/passages/pdf-index.ts";
import { PDF_TEXT } from "../features/pdf/index.ts";
import { UNITS } from "../features/search/language/units.ts";
import { SEARCH_INDEX } from "../features/search/search-index.ts";
import { SEARCHED_TEXT } from "../features/search/searched-text.ts";
import { TAG_COUNTS } from "../features/tags/tag-counts.ts";
import { TASKS } from "../features/tasks/note-tasks.ts";
import { LINKS } from "../graph/note-links.ts";
import { NAMES } from "../graph/resolver.ts";
import { TARGETS } from "../graph/target-index.ts";
import { UNCOUNTED } from "../graph/uncounted-references.ts";
import { LIST_ITEMS } from "../plugins/dataview/facts/list-items.ts";
import { BODY_TAGS, INLINE_FIELDS } from "../plugins/dataview/facts/page-facts.ts";

// Every fact and index of the library. The tests in this folder hold each one to its contract.

export const FACTS: Facts = [
  PROPERTIES,
  STRUCTURE,
  TAGS,
  ANCHORS,
  LINKS,
  UNCOUNTED,
  CONFLICT_LINE,
  MARKUP,
  SEARCHED_TEXT,
  UNITS,
  CHUNK_WORDS,
  VECTOR_KEYS,
  PDF_TEXT,
  TASKS,
  LINK_LABELS,
  INLINE_FIELDS,
  BODY_TAGS,
  LIST_ITEMS,
];

/** The facts that `buildCache` derives, beside every index that can be saved. Others are cached once they are used. */
export const BUILT_AHEAD: Facts = [PROPERTIES, INLINE_FIELDS, BODY_TAGS, TAGS, LINKS, TASKS];

export const INDEXES: readonly VaultIndex<unknown, never>[] = [
  NAMES,
  TARGETS,
  TAG_COUNTS,
  SEARCH_INDEX,
  PASSAGE_INDEX,
  PDF_INDEX,
];
