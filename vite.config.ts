import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let dist/ work under any sub-path.
  base: "./",
  publicDir: "www/public",
  envPrefix: "MAZEWRIGHT_PUBLIC_",
});
