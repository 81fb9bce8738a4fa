appId: org.holonomy.app
productName: Holonomy
directories:
  output: release
  buildResources: assets
files:
  - dist/**
  - levels/**
