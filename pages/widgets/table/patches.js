// Applies what `changes` in wire.py sends. What a patch leaves alone stays the very same object.

export function patched(old, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch
  const now = Array.isArray(old) ? [...old] : { ...old }
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) delete now[key]
    else now[key] = patched(now[key], change)
  }
  return now
}
