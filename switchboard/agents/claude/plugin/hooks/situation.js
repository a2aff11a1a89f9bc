// Gathers what the host needs to know about the session: its settings, its model and the ends of its history.

import { tell } from './link.js'

const SETTINGS_SOURCES = ['user', 'project', 'local', 'flag', 'policy']
const SETTINGS_KEYS = [
  ...['model', 'effortLevel', 'maxEffortLevel', 'lockedEffortLevel', 'fastMode', 'autoCompactWindow'],
  ...['modelSettings', 'modelOverrides', 'availableModels', 'availableModelsMatch', 'deniedModels'],
]

let knownSession

// Whether the host has been told about this session.
export function isKnown(session) {
  return session === knownSession
}

// Tells the host what it needs to know before a turn. The ends of a conversation's history are sent once.
export async function situate($) {
  const [session, info, folder, sessionModel, choice, surfaces, settings] = await Promise.all([
    ...[$.session.id(), $.session.info(), $.session.root(), $.session.model(), modelChoice($)],
    ...[$.session.surfaces(), Promise.all(SETTINGS_SOURCES.map(source => settingsFrom($, source)))],
  ])
  const messages = session === knownSession ? [] : await history($)
  const replies = messages.filter(message => message.role === 'assistant')
  knownSession = session
  tell($, {
    ...{ event: 'situation', session, folder, sessionModel, choice, transcript: info.transcriptPath },
    ...{ drawn: surfaces.length > 0, settings: Object.fromEntries(settings) },
    ...{ hasReplies: replies.length > 0, opening: blocksOf(messages[0]) },
    ...{ firstReply: blocksOf(replies[0]), lastReply: blocksOf(replies.at(-1)) },
  })
}

async function history($, last) {
  const messages = await $.session.messages({ as: 'api', last })
  return Array.isArray(messages) ? messages : []
}

function blocksOf(message) {
  return message?.content.filter(block => !isReminder(block)).map(({ type, text, id, name }) => ({ type, text, id, name }))
}

// The opening words of what the CLI has added to the newest prompt, such as that Plan mode is on.
export async function newestReminders($) {
  const newest = (await history($, 1)).at(-1)
  return newest?.content.filter(isReminder).map(block => block.text.slice(0, 60))
}

function isReminder(block) {
  return block.text?.startsWith('<system-reminder>') && block.text.trimEnd().endsWith('</system-reminder>')
}

export async function modelChoice($) {
  const rows = await $.config.list().catch(() => [])
  return rows.find(row => row.key === 'model')?.value
}

async function settingsFrom($, source) {
  const settings = await $.settings.read({ source }).catch(() => undefined)
  return [source, Object.fromEntries(SETTINGS_KEYS.map(key => [key, settings?.[key]]))]
}
