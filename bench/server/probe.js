// Loaded into a process under test: for each line on its input it prints its CPU time and memory.
process.stdin.on('data', (line) => {
  if (String(line).includes('collect')) globalThis.gc();
  const { user, system } = process.cpuUsage();
  console.log(`probe ${JSON.stringify({ cpu: user + system, ...process.memoryUsage() })}`);
});
