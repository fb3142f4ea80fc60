packages:
  - packages/*
  - examples
allowBuilds:
  node: true
  esbuild: false
# Only the character maps of pdfjs-dist are used, and nothing is drawn.
overrides:
  "pdfjs-dist>@napi-rs/canvas": "-"
  "pdfjs-dist>node-readable-to-web-readable-stream": "-"
