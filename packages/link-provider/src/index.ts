export { createDownloadLinks, type DownloadLinkOptions, type DownloadLinks } from "./create-download-links.ts";
export { toNodeListener } from "./to-node-listener.ts";
