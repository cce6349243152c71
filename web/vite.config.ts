import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";

const backend = "http://127.0.0.1:3000";

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
  resolve: { alias: { "@": "/src" } },
  define: { __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
  build: {
    outDir: "../backend/static",
    emptyOutDir: true,
    // Swagger UI is one large file, which only /docs/ loads.
    chunkSizeWarningLimit: 1700,
    rolldownOptions: { input: { app: "index.html", docs: "docs/index.html" } },
  },
  server: { proxy: { "/api/": { target: backend, ws: true }, "/openapi.json": backend } },
});
