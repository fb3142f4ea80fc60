import { readdirSync, readFileSync } from "node:fs";
import type { Options } from "tsup";

/** After the build, hands `write` the licence of each third-party package that went into it. */
export function withLicenceNotices(options: Options, write: (notices: string) => void): Options {
  let sources: string[] = [];
  return {
    ...options,
    esbuildPlugins: [
      ...(options.esbuildPlugins ?? []),
      {
        name: "licence-notices",
        setup: (build) =>
          build.onEnd(({ metafile }) => {
            sources = Object.keys(metafile?.inputs ?? {});
          }),
      },
    ],
    onSuccess: async () => write(`${readNotices(sources)}\n`),
  };
}

function readNotices(sources: readonly string[]): string {
  const folders = new Set(sources.flatMap((source) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(source) ?? []));
  return ["This bundle holds code from the following packages.", ...[...folders].sort().map(readNotice)].join("\n\n");
}

function readNotice(folder: string): string {
  const read = (file: string) => readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map(read);
  return [`== ${name} ${version} (${license}) ==`, ...texts].join("\n\n");
}
