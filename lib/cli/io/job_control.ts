const OWN_PROCESS_GROUP = 0;

/** Returns whether the signal was delivered. A negative `target` is a process group. */
function sendSignal(target: number, name: Deno.Signal): boolean {
  try {
    Deno.kill(target, name);
    return true;
  } catch {
    // There is no such target, no job control, or no permission to signal.
    return false;
  }
}

/** Returns whether the parent process is a task runner such as `deno task`, and not a shell. */
function isRunByTask(): boolean {
  const mayReadEnv = Deno.permissions.querySync({ name: "env" }).state === "granted";
  // A process group with our id exists only if we lead it, and SIGCONT is a harmless test.
  const leadsGroup = sendSignal(-Deno.pid, "SIGCONT");
  return !leadsGroup && mayReadEnv && Deno.env.has("INIT_CWD");
}

/**
 * Does what Ctrl-Z does, for a terminal in raw mode, which sends no signal itself. Returns when the
 * job is continued, or immediately if no shell controls it.
 */
export function suspendJob(): void {
  // `deno task` catches SIGTSTP, so unless it is stopped too, the shell keeps waiting for it.
  const isParentStopped = isRunByTask() && sendSignal(Deno.ppid, "SIGSTOP");
  sendSignal(OWN_PROCESS_GROUP, "SIGTSTP");
  if (isParentStopped) sendSignal(Deno.ppid, "SIGCONT");
}
