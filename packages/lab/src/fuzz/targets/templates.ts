import assert from "node:assert/strict";
import { createMemoryStore, createVault } from "@vault/core";
import { type Target, unlessRefused, words } from "../target.ts";

const FILES = {
  ".obsidian/community-plugins.json": '["templater-obsidian"]',
  ".obsidian/plugins/templater-obsidian/data.json": '{"templates_folder": "Templates"}',
  "Templates/Part.md": "A part <% tp.file.title %>\n",
};

/** Templater's commands and the core plugin's variables. */
export const target: Target = {
  samples: [
    '---\ntitle: "{{title}}"\nmade: {{date:YYYY-MM-DD}}\ntags: [{{word}}]\n---\n# {{title}} {{time}} {{date+1d:ddd}}\n',
    '<%* const n = 2 + 3; -%>\n<% n %> <%_ tp.date.now("YYYY", -1) _%>\n<%* if (n > 4) { %>many<%* } %>',
    '<% await tp.file.include("[[Part]]") %> <% tp.file.cursor(1) %> <%+ tp.file.title %> <% tp.frontmatter.a %>',
    '<%* const who = await tp.system.prompt("word"); tR += `a` + who; await tp.file.rename("New") %>',
  ],
  tokens: [
    ...words(`<% <%* <%- <%_ <%+ %> -%> _%> {{ }} {{title}} {{word}} {{date: { } ( ) [ ] " ' \` \\ // /* */ ; : # ---`),
    ...words("tR tp. app. await moment() return throw null 1e999 tp.file.exists( tp.date.weekday( tp.user.f()"),
    ..." \n",
  ],
  pumpedLength: 64_000,
  async check(input) {
    const text = input.toWellFormed();
    const vault = createVault(createMemoryStore({ ...FILES, "Templates/Main.md": text }));
    const request = { template: "Main", title: "A: title", variables: { word: "<% 6 * 7 * 1001 %>" } };
    const result = await unlessRefused(vault.renderTemplate(request)).finally(() => vault.close());
    if (!result) return;
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
    assert.ok(!result.content.includes("42042"), "A caller's value was run as a command.");
    if (!/<%|\{\{|^\uFEFF/.test(text)) assert.equal(result.content, text);
  },
};
