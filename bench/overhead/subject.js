// Measures one side of one row, in a process of its own, and prints the figure.
import { timeCalls } from './calls.js';
import { crowds, processorTime } from './crowds.js';

const [name, side] = process.argv.slice(2);
console.log(await (crowds[name]?.measure(side) ?? timeCalls(name, side, processorTime)));
process.exit();
