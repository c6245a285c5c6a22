// Preloaded into the measured process.
process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  process.stderr.write(`processor-microseconds=${userCPUTime + systemCPUTime}\n`);
  process.stderr.write(`peak-kilobytes=${maxRSS}\n`);
});
