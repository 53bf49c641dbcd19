// Compiles 0.py, 1.py... in a folder that also holds Pyodide and job.json. See bytecode.py.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import marshal
from importlib.util import MAGIC_NUMBER

def compiled(source, path, optimize):
    try:
        code = compile(source.to_bytes(), path, "exec", dont_inherit=True, optimize=optimize)
    except SyntaxError:
        return None
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

compiled
`;

const inFolder = (name) => join(process.argv[2], name);
const { paths, optimize } = JSON.parse(readFileSync(inFolder("job.json"), "utf8"));
const { loadPyodide } = await import(pathToFileURL(inFolder("pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: process.argv[2], env: { PYTHONHASHSEED: "0" } });
const compiled = pyodide.runPython(COMPILE);

for (const [number, path] of paths.entries()) {
  const code = compiled(new Uint8Array(readFileSync(inFolder(`${number}.py`))), path, optimize);
  if (code) writeFileSync(inFolder(`${number}.pyc`), code.toJs());
}
// Node.js would otherwise wait for its optimising compiler to finish work that nobody needs.
process.exit(0);
