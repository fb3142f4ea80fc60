import type { RunningServer } from "./start-server.ts";

/** The structured result of a call that must succeed. */
export async function callTool<Result>(
  { client }: RunningServer,
  name: string,
  args: Record<string, unknown>,
): Promise<Result> {
  const result = await client.callTool({ name, arguments: args });
  if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
  return result.structuredContent as Result;
}
