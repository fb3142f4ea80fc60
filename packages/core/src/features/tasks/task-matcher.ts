import type { NoteWithText } from "../../facts/note.ts";
import { foldName, isWithin } from "../../path/names.ts";
import { Haystack, noteTest, type Query, Term } from "../search/index.ts";
import { isOpen, type NoteTask, TASKS } from "./note-tasks.ts";

type TaskTest = (task: NoteTask) => boolean;
/** Does a note's share of the work once, for all its tasks. */
type TaskMatcher = (note: NoteWithText) => TaskTest;

/**
 * Applies the search language to single tasks. Words, phrases and regexes look at the task's text; `tag:` at its own
 * tags and those of the note as a whole; `path:`, `file:`, `section:` and properties at its note.
 */
export function taskMatcher(query: Query): TaskMatcher {
  switch (query.type) {
    case "all":
    case "any": {
      const matchers = query.operands.map((operand) => taskMatcher(operand));
      const quantifier = query.type === "all" ? "every" : "some";
      return (note) => {
        const tests = matchers.map((matcher) => matcher(note));
        return (task) => tests[quantifier]((test) => test(task));
      };
    }
    case "word":
    case "phrase":
    case "regex": {
      const term = new Term(query);
      return (note) => (task) => term.occursIn(new Haystack(ownText(note, task), "prose"));
    }
    case "not":
      return refine(taskMatcher(query.operand), (holds) => !holds);
    case "tag":
      return tagMatcher(foldName(query.name));
    case "field":
      return query.field === "content" ? taskMatcher(query.operand) : noteMatcher(query);
    case "unit":
      return unitMatcher(query);
    default:
      return noteMatcher(query);
  }
}

const ownText = (note: NoteWithText, task: NoteTask): string =>
  note.text.slice(task.statusOffset + task.status.length + 1, task.end).trimStart();

function refine(matcher: TaskMatcher, decide: (holds: boolean, task: NoteTask) => boolean): TaskMatcher {
  return (note) => {
    const test = matcher(note);
    return (task) => decide(test(task), task);
  };
}

function unitMatcher(query: Extract<Query, { type: "unit" }>): TaskMatcher {
  if (query.unit === "section") return noteMatcher(query);
  const excluded = (task: NoteTask) => query.unit === (isOpen(task) ? "task-done" : "task-todo");
  return refine(taskMatcher(query.operand), (holds, task) => holds && !excluded(task));
}

function noteMatcher(query: Query): TaskMatcher {
  const matches = noteTest(query);
  return (note) => {
    const holds = matches(note);
    return () => holds;
  };
}

/** A tag in one task says nothing about the others. A tag anywhere else is the note's. */
function tagMatcher(wanted: string): TaskMatcher {
  const fits = (name: string) => isWithin(foldName(name), wanted);
  return (note) => {
    const isNoteTag = note.get(TASKS).noteTags.some(fits);
    return (task) => isNoteTag || task.tags.some(fits);
  };
}
