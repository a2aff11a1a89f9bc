// Carries Claude Code's events to Switchboard's host, and applies its answers. Every rule is the host's.

export function register(on) {
  on('turn.step', async function* ($, e, next) {
    return yield* next(e)
  })
}
