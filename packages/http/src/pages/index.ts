export { type Content, type Html, html } from "./html.ts";
export { pageResponse, seeOther } from "./respond.ts";
export { revealed, unseenRuns, visible } from "./visible.ts";
