import type { LinkValue } from "../values/link-value.ts";
import { type Members, method } from "./define.ts";
import { hasLink } from "./file-members.ts";
import { TARGET } from "./parameters.ts";

/** A link also has the members of a string, which work on its target. */
export const linkMembers: Members<LinkValue> = {
  methods: {
    asFile: method([], ({ file }) => file),
    linksTo: method([TARGET], ({ file }, [target], { row }) => file !== null && hasLink(file, target, row.file)),
  },
};
