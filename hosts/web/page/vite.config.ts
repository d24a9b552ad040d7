import { defineConfig } from "vite";

// The tracks are the project's own, three folders up.
export default defineConfig({
  base: "./",
  optimizeDeps: { exclude: ["chicane"] },
  server: { fs: { allow: ["..", "../../../tracks"] } },
});
