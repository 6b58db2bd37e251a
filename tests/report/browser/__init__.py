"""The pages as Chromium draws them. A package, so that its tests share one browser and other tests see none."""
