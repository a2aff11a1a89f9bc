// Tells the user when something has failed.

export const screen = { isInteractive: false }
const unshown = []
let hasComplained = false

// Says that the host cannot route, the first time only.
export function complain($, problem) {
  if (screen.isInteractive) $.ui.status(undefined)
  if (hasComplained) return
  hasComplained = true
  say($, `${problem}, so Claude Code goes on with your own model. Run \`switchboard doctor\`.`)
}

// Plain `-p` shows no log line, but it prints a failed SessionEnd hook. The one in hooks.json fails with this variable.
export function say($, text) {
  $.ui.log(text)
  if (screen.isInteractive) return
  unshown.push(text)
  $.env.set('SWITCHBOARD_NOTICE', unshown.join(' '))
}

// Forgets the problems of a session that has ended, or of the one whose tool started this CLI.
export async function forgetProblems($) {
  unshown.length = 0
  await $.env.set('SWITCHBOARD_NOTICE', undefined)
}
