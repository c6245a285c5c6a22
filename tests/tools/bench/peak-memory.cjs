// Preloaded into the measured process.
process.on('exit', () => {
  process.stderr.write(`peak-kilobytes=${process.resourceUsage().maxRSS}\n`);
});
