// Runs Python under wasmtime, against the component as the package ships it.
import { join } from 'node:path';
import { python, root, run } from '../../scripts/dependencies.js';

export const component = join(root, 'dist', 'respite.component.wasm');

export function runPython(parameters, input) {
  const cwd = join(root, 'examples', 'component');
  return run(python, parameters, { cwd, input, stdio: 'pipe', encoding: 'utf8' });
}

const PRELUDE = `
import json, sys
from respite import *
engine = Engine(sys.argv[1])
given = json.load(sys.stdin)

def refusal(action):
    try:
        action()
    except ValueError as error:
        return str(error)
`;

/** The `answer` that some Python sets. It has `engine`, `given` and examples/component/respite.py. */
export function ask(code, given = null) {
  const program = `${PRELUDE}\n${code}\nprint(json.dumps(answer, default=vars))`;
  return JSON.parse(runPython(['-c', program, component], JSON.stringify(given)));
}
