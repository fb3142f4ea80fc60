// The few MCP shapes that hosts see. They are declared here so that no public type depends on the SDK's version.

/** A connection to one client, such as any server transport of the MCP SDK. */
export interface Transport {
  start(): Promise<void>;
  send(message: object, options?: object): Promise<void>;
  close(): Promise<void>;
}

export interface ResourceContents {
  readonly uri: string;
  readonly mimeType: string;
  /** The bytes, in base64. */
  readonly blob: string;
}

export type NativeContent =
  | { readonly type: "image"; readonly data: string; readonly mimeType: string }
  | { readonly type: "resource"; readonly resource: ResourceContents }
  | {
      readonly type: "resource_link";
      readonly uri: string;
      readonly name: string;
      readonly mimeType?: string;
      readonly size?: number;
    };

/** The answer to `tools/call`. A failure has `isError` and one text block of JSON. */
export type ToolResult = {
  content: ({ readonly type: "text"; readonly text: string } | NativeContent)[];
  structuredContent?: Record<string, unknown>;
  isError?: true;
};

export type ObjectSchema = { type: "object"; [keyword: string]: unknown };

/** An entry of `tools/list`. */
export type ToolListing = {
  name: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema?: ObjectSchema;
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; idempotentHint: boolean; openWorldHint: boolean };
};
