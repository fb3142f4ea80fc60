import { createMemoryStore, createVault } from "@vault/core";
import { openVault } from "@vault/core/node";
import type { Check } from "../check.ts";

const AWKWARD_TITLE = `Q&A: "yes", 'no' #1 [draft]`;

/** Renders every template, with a title that YAML would trip over, and reads the result back as a note. */
export const check: Check = {
  async run({ folder }) {
    const vault = await openVault(folder);
    const { templates } = await vault.listTemplates();
    const counts = { templates: templates.length, properties: 0 };
    const mismatches: string[] = [];
    for (const template of templates) {
      const { content } = await vault.renderTemplate({ template, title: AWKWARD_TITLE });
      const rendered = createVault(createMemoryStore({ "Note.md": content }));
      const { frontmatter, frontmatterError } = await rendered.read({ path: "Note.md" });
      counts.properties += Object.keys(frontmatter).length;
      if (frontmatterError) mismatches.push(`${template}: ${frontmatterError}`);
      if (/\{\{(?:title|date|time)\}\}/i.test(content)) mismatches.push(`${template}: a core variable is left`);
    }
    await vault.close();
    return { counts, mismatches };
  },
};
