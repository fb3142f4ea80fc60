packages:
  - packages/*
  - examples
allowBuilds:
  node: true
  esbuild: false
