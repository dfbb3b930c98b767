// Answers each line of standard input as the site's worker would: node through_engine.js ENGINE_FOLDER

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { startEngine } from "../../offline/engine.js";

const answer = await startEngine(`${process.argv[2]}/`, readFile);
for await (const line of createInterface({ input: process.stdin }))
  console.log(await answer(...JSON.parse(line)));
