import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** KaTeX offers each font in three formats, and every browser that runs the page reads the first. */
const onlyWoff2: Plugin = {
  name: "only-woff2",
  enforce: "pre",
  transform: {
    filter: { id: /katex\.css$/ },
    handler: (css) => css.replace(/,\s*url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g, ""),
  },
};

export default defineConfig({
  base: "/static/",
  plugins: [react(), onlyWoff2],
  build: {
    // The server reads the manifest to link the hashed files from its template.
    manifest: "manifest.json",
    rolldownOptions: { input: "src/main.tsx", checks: { moduleLevelDirective: false } },
    cssCodeSplit: false,
    // The Content-Security-Policy allows no data: fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1300,
  },
});
