"""Questions about a played scene. Each reads the right answer from the engine and explains every wrong one."""
