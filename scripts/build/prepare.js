// npm runs this after `npm ci`, before `npm pack`, and in its own clone when it installs from a git URL.
// It is plain JavaScript because of `npm install --global <git URL>`. There npm passes --global on to the
// clone's install, which then fetches no dependencies, and links the clone, soon deleted, as the package.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { cwd, env, execPath, platform } from "node:process";

const node = (...args) => execFileSync(execPath, args, { stdio: "inherit" });

if (!existsSync("node_modules/tsx")) {
  node(
    env.npm_execpath,
    "ci",
    "--global=false",
    "--location=project",
    "--prefix",
    cwd(),
    "--include=dev",
    "--ignore-scripts",
  );
}
node("--import", "tsx", "scripts/build/main.ts", "--quiet");

// npm sets _PACOTE_NO_PREPARE_ while the clone's install runs. Once that is over, put back the empty folder
// that the link replaced, for npm to unpack the package into.
if (basename(cwd()).startsWith("git-clone") && !env._PACOTE_NO_PREPARE_ && env.npm_config_global_prefix) {
  const link = join(env.npm_config_global_prefix, platform === "win32" ? "" : "lib", "node_modules/fogbound");
  if (existsSync(link) && realpathSync(link) === realpathSync(cwd())) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
