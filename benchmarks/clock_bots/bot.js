// Thinks for `think_ms` of CPU time, and leaves a thread that would think on between turns.
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function move(state) {
  const until = cpuMs() + state.think_ms;
  if (state.step === 1) require("crypto").pbkdf2("", "", 2 ** 31 - 1, 64, "sha512", () => {});
  while (cpuMs() < until);
  return 0;
}
