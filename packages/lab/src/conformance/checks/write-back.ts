import { type TargetReadRequest, type Vault, VaultError } from "@vault/core";
import { openVault } from "@vault/core/node";
import type { Check } from "../check.ts";

const SCOPES = ["content", "marker", "markerAndContent"] as const;

type Read = Required<Pick<TargetReadRequest, "path" | "targetType" | "target" | "scope">>;

/** For every heading, block and editable property, in every scope, writing back what was read changes no byte. */
export const check: Check = {
  async run({ folder }) {
    const vault = await openVault(folder);
    const counts = { headings: 0, blocks: 0, properties: 0, "write-backs": 0, "refused as unsafe YAML": 0 };
    const mismatches: string[] = [];
    const { files } = await vault.list({ recursive: true, kind: "note", limit: Number.MAX_SAFE_INTEGER });
    for (const path of files) {
      const { outline = [], blocks, frontmatterFields } = await vault.readMap({ path, detail: true });
      counts.headings += outline.length;
      counts.blocks += blocks.length;
      counts.properties += frontmatterFields.length;
      const targets = [
        ...outline.map((section) => ({ targetType: "heading", target: section.path }) as const),
        ...blocks.map((target) => ({ targetType: "block", target }) as const),
        ...frontmatterFields.map((target) => ({ targetType: "frontmatter", target }) as const),
      ];
      for (const read of targets.flatMap((target) => SCOPES.map((scope) => ({ path, ...target, scope })))) {
        try {
          if ((await diffOfWriteBack(vault, read)) !== "") mismatches.push(`${JSON.stringify(read)} changes the note`);
          counts["write-backs"]++;
        } catch (error) {
          const isUnsafe = error instanceof VaultError && error.code === "vault_semantic.invalid_frontmatter";
          if (isUnsafe && read.targetType === "frontmatter") counts["refused as unsafe YAML"]++;
          else mismatches.push(`${JSON.stringify(read)}: ${error}`);
        }
      }
    }
    await vault.close();
    return { counts, mismatches };
  },
};

async function diffOfWriteBack(vault: Vault, read: Read): Promise<string> {
  const { result, version } = await vault.read(read);
  const isValue = read.targetType === "frontmatter" && read.scope !== "marker";
  const payload = isValue ? { value: result } : { content: String(result) };
  const preview = await vault.preview({ type: "patch", ...read, operation: "replace", ifMatch: version, ...payload });
  return preview.diff;
}
