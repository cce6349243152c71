import vue from "@vitejs/plugin-vue";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const backend = "http://127.0.0.1:3000";
const ENGINE_CACHE = "sw-engines.js";
const icon = (name: string, size: number, purpose = "any") => ({
  src: `/icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

/** Writes the service worker's script for the engines, with the paths that this build gave them. */
const engineCache: Plugin = {
  name: "engine-cache",
  async generateBundle(_options, bundle) {
    const paths = Object.keys(bundle).flatMap((file) => (file.endsWith(".wasm") ? `/${file}` : []));
    const script = await this.fs.readFile(ENGINE_CACHE, { encoding: "utf8" });
    const source = `const ENGINES = ${JSON.stringify(paths)};\n${script}`;
    this.emitFile({ type: "asset", fileName: ENGINE_CACHE, source });
  },
};

const installable = VitePWA({
  // src/app/updates.ts registers the worker, and chooses the moment to reload.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    id: "/",
    name: "King of Bots",
    short_name: "King of Bots",
    description: "An arena for people and their bots. 人与 Bot 同台竞技。",
    theme_color: "#171c36",
    background_color: "#171c36",
    icons: [
      icon("plain", 192),
      icon("plain", 512),
      icon("maskable", 192, "maskable"),
      icon("maskable", 512, "maskable"),
    ],
    shortcuts: [
      { name: "Quick match · 快速匹配", short_name: "Quick match", url: "/quick", icons: [icon("plain", 192)] },
    ],
  },
  workbox: {
    skipWaiting: true,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    importScripts: [ENGINE_CACHE],
    globPatterns: ["**/*.{html,js,css,svg}"],
    // Both are large, and of no use without the server.
    globIgnores: ["docs/**", "assets/docs-*", "assets/editor-*"],
    navigateFallbackDenylist: [/^\/(api|websocket|healthz|openapi\.json|docs|assets|icons)\b/],
  },
});

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } }), engineCache, installable],
  resolve: { alias: { "@": "/src" } },
  define: {
    __VUE_I18N_LEGACY_API__: false,
    __VUE_I18N_FULL_INSTALL__: false,
    __INTLIFY_PROD_DEVTOOLS__: false,
    __INTLIFY_DROP_MESSAGE_COMPILER__: false,
  },
  build: {
    outDir: "../backend/static",
    emptyOutDir: true,
    // Every browser that the build targets has modulepreload.
    modulePreload: { polyfill: false },
    // Swagger UI is one large file, which only /docs/ loads.
    chunkSizeWarningLimit: 1700,
    rolldownOptions: {
      input: { app: "index.html", docs: "docs/index.html" },
      output: {
        chunkFileNames: ({ moduleIds }) =>
          `assets/${moduleIds.some((id) => /@(codemirror|lezer)\//.test(id)) ? "editor" : "[name]"}-[hash].js`,
      },
    },
  },
  server: {
    proxy: { "/api/": { target: backend, ws: true }, "/openapi.json": backend },
    // The engines are read from their games' folders.
    fs: { allow: [".", "../games"] },
  },
});
