// Prints the YAML document on standard input as JSON, as js-yaml reads it.
import { readFileSync } from "node:fs";
import { stdout } from "node:process";
import { load } from "js-yaml";

stdout.write(JSON.stringify(load(readFileSync(0, "utf8"))));
