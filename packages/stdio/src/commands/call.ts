import { text } from "node:stream/consumers";
import { EXIT, type Flags, print, readSettings, requireVault, untilStopped, withProgress } from "@vault/command";
import type { ToolResult } from "@vault/mcp";
import { openServer } from "../open-server.ts";

export async function call(tool: string, json: string | undefined, flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  requireVault(settings);
  const args = json === "-" ? await text(process.stdin) : json;
  await untilStopped(async (signal) => {
    const { server, close } = await openServer(settings);
    const result = await withProgress(tool, (progress) => server.callTool(tool, args, { ...progress, signal }));
    const isJson = result.isError || settings.output !== "markdown";
    const answer = textOf(result);
    print(isJson && process.stdout.isTTY ? JSON.stringify(JSON.parse(answer), null, 2) : answer);
    if (result.isError) process.exitCode = EXIT.failed;
    await close();
  });
}

function textOf({ content: [first], structuredContent }: ToolResult): string {
  return first?.type === "text" ? first.text : JSON.stringify(structuredContent);
}
