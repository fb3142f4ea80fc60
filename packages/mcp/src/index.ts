export type { ToolListing, ToolResult, Transport } from "./protocol.ts";
export { OUTPUT_FORMS, type OutputForm } from "./results/presentation.ts";
export { createVaultServer, type HttpEndpoint, type VaultServer } from "./server/create-vault-server.ts";
export { defineTool, type HostTool } from "./server/define-tool.ts";
export type { CallRecord, VaultServerOptions } from "./server/options.ts";
export { choosesPdfs, TOOL_CHOICES } from "./server/select-tools.ts";
export { MODES, type Mode } from "./tools/tool.ts";
