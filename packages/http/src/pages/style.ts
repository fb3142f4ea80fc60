import { type Html, html } from "./html.ts";

/** The whole style of every page. It names no font or picture to fetch. */
export const STYLE: Html = html`
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --sunken: #f0f0ec; --line: #dadad3; --edge: #85857c;
  --text: #1e211f; --muted: #5c625e; --accent: #1c6b4a; --on-accent: #fff;
  --good: #17603f; --good-line: #e7f6ec; --good-word: #b3e6c4;
  --bad: #a3261f; --bad-line: #fdeeec; --bad-word: #f8c4be;
  --warn: #714b00; --warn-line: #fdf2d5;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #141716; --card: #1c201e; --sunken: #242927; --line: #353c38; --edge: #76807a;
    --text: #e5e9e6; --muted: #a2aca6; --accent: #72d0a3; --on-accent: #0c2117;
    --good: #86dcb0; --good-line: #182d22; --good-word: #22583a;
    --bad: #ffa59c; --bad-line: #35201f; --bad-word: #71302b;
    --warn: #f0cb76; --warn-line: #352c14;
  }
}
* { box-sizing: border-box; }
html { -webkit-text-size-adjust: 100%; }
body { margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; }
main, .bar { max-width: 58rem; margin: 0 auto; padding: 0 1rem; }
main { padding-block: 1.5rem 3rem; }
main.alone { max-width: min(28rem, 100% - 2rem); margin: 10vh auto 2rem; padding: 1.75rem 1.5rem; }
main.alone > :last-child, main.alone form > :last-child { margin-bottom: 0; }
main.alone, .card { background: var(--card); border: 1px solid var(--line); border-radius: .625rem; }
h1 { font-size: 1.5rem; line-height: 1.25; margin: 0 0 .5rem; letter-spacing: -.01em; }
h2 { font-size: 1rem; margin: 0; }
p, dl, pre, fieldset { margin: 0 0 1rem; }
a { color: var(--accent); text-underline-offset: .15em; }
code, pre { font: .875em/1.5 var(--mono); background: var(--sunken); border-radius: .25rem; padding: .1em .3em; }
pre { padding: .75rem; white-space: pre-wrap; }
pre code { padding: 0; font-size: 1em; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .25rem 1rem; }
dt, .muted { color: var(--muted); }
dd { margin: 0; overflow: hidden; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
[tabindex="-1"]:focus-visible { outline: none; }

label { display: block; padding: .375rem 0; }
fieldset label { display: flex; align-items: baseline; gap: .375rem; }
fieldset input { flex: none; }
fieldset { min-width: 0; border: 1px solid var(--line); border-radius: .5rem; }
input, button { font: inherit; color: inherit; accent-color: var(--accent); }
input[type=password], input[type=text], button { min-height: 2.75rem; padding: .375rem 1rem;
  background: var(--card); border: 1px solid var(--edge); border-radius: .5rem; }
input[type=password], input[type=text] { width: 100%; margin-bottom: 1rem; }
button { font-weight: 600; cursor: pointer; }
button:hover { background: var(--sunken); }
button.primary { background: var(--accent); border-color: var(--accent); color: var(--on-accent); }
button.primary:hover { filter: brightness(1.1); }
button.danger { color: var(--bad); }
.actions { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; }
main > .actions { margin-bottom: 1.25rem; }
[role=alert], [role=status], .note { margin: 0 0 1rem; padding: .75rem 1rem; border-radius: .5rem; background: var(--warn-line); }
[role=alert] { background: var(--bad-line); border-left: 4px solid var(--bad); }
[role=status] { background: var(--good-line); border-left: 4px solid var(--good); }
:is([role=alert], [role=status], .note, .empty) > :last-child { margin-bottom: 0; }

.skip:not(:focus), .spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.skip:focus { position: absolute; margin: .5rem; padding: .5rem 1rem; background: var(--card); }
body > header { background: var(--card); border-bottom: 1px solid var(--line); }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0 1.5rem; }
.bar form { margin-left: auto; }
.bar button { border: 0; padding: 0 .25rem; font-weight: 400; color: var(--muted); }
.tabs { display: flex; gap: .25rem; }
.tabs a { padding: .875rem .75rem .6875rem; border-bottom: 3px solid transparent; color: var(--muted);
  text-decoration: none; white-space: nowrap; outline-offset: -3px; }
.tabs a:hover, .tabs a[aria-current] { color: var(--text); }
.tabs a[aria-current] { border-color: var(--accent); font-weight: 600; }
.choices { display: flex; flex-wrap: wrap; gap: .5rem; margin-bottom: 1.25rem; }
.choices a { padding: .5rem 1rem; border: 1px solid var(--line); border-radius: 1.5rem; background: var(--card);
  color: var(--text); text-decoration: none; }
.choices a[aria-current] { border-color: var(--accent); background: var(--good-line); font-weight: 600; }
.pager { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.pager > * { padding: .625rem 0; }

.card { margin: 0 0 1rem; overflow: hidden; }
.card > * + * { border-top: 1px solid var(--line); }
.card > .actions, .card > .pager { padding: .625rem 1rem; }
.card > .pager { padding-block: 0; }
.card > dl { margin: 0; padding: .75rem 1rem; }
.card > p { margin: 0; padding: .75rem 1rem; border-radius: 0; }
ul.card { list-style: none; padding: 0; }
.row { display: flex; align-items: center; gap: .75rem; padding: .75rem 1rem; color: inherit; text-decoration: none;
  outline-offset: -3px; overflow: hidden; }
.row > :first-child { flex: 1; min-width: 0; }
.row > :not(:first-child) { flex: none; }
.row small { display: block; font-size: .875rem; font-weight: 400; color: var(--muted); }
a.row:hover { background: var(--sunken); }
.empty { padding: 2.5rem 1.5rem; text-align: center; border: 1px dashed var(--edge); border-radius: .625rem; margin-bottom: 1rem; }
.empty p { max-width: 34rem; margin: .5rem auto 0; color: var(--muted); }
.tag { padding: .125rem .625rem; border-radius: 1rem; background: var(--sunken); color: var(--muted);
  font-size: .8125rem; font-weight: 600; white-space: nowrap; }
.tag.good { background: var(--good-line); color: var(--good); }
.tag.warn { background: var(--warn-line); color: var(--warn); }
.prose { white-space: pre-wrap; }
.unseen { margin: 0 .1em; padding: 0 .25em; border: 1px solid; border-radius: .25rem; background: var(--warn-line);
  color: var(--warn); font: .75em var(--mono); direction: ltr; unicode-bidi: isolate; }

.diff { font: .8125rem/1.65 var(--mono); tab-size: 4; }
.diff > div { display: grid; grid-template-columns: 3.25rem 1.5rem minmax(0, 1fr); padding-right: .75rem; }
.diff > div > :nth-child(-n+2) { color: var(--muted); text-align: right; user-select: none; white-space: nowrap; }
.diff > div > :nth-child(2) { text-align: center; position: relative; }
.diff > div > :last-child { white-space: break-spaces; unicode-bidi: plaintext; overflow: hidden; }
.diff .added { background: var(--good-line); }
.diff .removed { background: var(--bad-line); }
.diff .remark { background: var(--sunken); color: var(--muted); }
ins, del { text-decoration: none; border-radius: .1875rem; }
ins { background: var(--good-word); }
del { background: var(--bad-word); }
@media (forced-colors: active) { ins, del { text-decoration: revert; } }
@media (max-width: 36rem) {
  h1 { font-size: 1.25rem; }
  .bar > strong { padding: .625rem 0; }
  .tabs { order: 1; width: 100%; }
  .tabs a { flex: 1; padding: .5rem .25rem .6875rem; text-align: center; }
  dl { display: block; }
  dt { font-size: .875rem; }
  dd + dt { margin-top: .5rem; }
  .actions button { flex: 1 1 auto; }
  .actions .muted { width: 100%; }
  .diff > div { grid-template-columns: 2.25rem 1.25rem minmax(0, 1fr); }
}
`;
