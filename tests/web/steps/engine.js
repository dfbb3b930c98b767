// The page's calls, answered by the real engine in a child process.
import "./no-browser.js";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { useDoor } from "../../../web/api/client.js";
import { Refused } from "../../../web/api/errors.js";
import { loadRules } from "../../../web/rules/house-rules.js";
import { loadTiles } from "../../../web/tiles/facts.js";
import { chooseLanguage } from "../../../web/words/language.js";

const LOOP = `
import json, sys
from offline.door import Door
for line in sys.stdin:
    print(Door().answer(*json.loads(line)), flush=True)
`;
const cwd = new URL("../../..", import.meta.url);
const python = spawn(".venv/bin/python", ["-X", "utf8", "-c", LOOP], {
  cwd,
  stdio: ["pipe", "pipe", "inherit"],
});
const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
after(() => python.stdin.end());

useDoor(async (route, body, lang) => {
  python.stdin.write(`${JSON.stringify([route, body ?? "", lang])}\n`);
  const { status, answer } = JSON.parse((await lines.next()).value);
  if (status !== 200) throw new Refused(answer.errors);
  return answer;
});
chooseLanguage();
await Promise.all([loadRules(), loadTiles()]);
