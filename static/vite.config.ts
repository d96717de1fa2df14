import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/static/",
  plugins: [react()],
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
