begin: cassette
version: 1
metadata:
  format: 1
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:45:06Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: History that was never routed is refused, and nothing is guessed.
  expect:
    routes:
    - 'refused: no_route'
    classifierCalls: 0
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"claude-opus"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-4-5-20251001","defaultReasoning":"low","efforts":{"low":null,"medium":null,"high":null,"xhigh":null,"max":null}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-5","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-1","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"9e4dcd51-6e65-469f-af15-ccf770edb79e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":2,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0008}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"9e4dcd51-6e65-469f-af15-ccf770edb79e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"becc8cd1-8f33-4935-95a2-c05e436f99ee","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Go on."}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: DELETE
    uri: http://state.test/9e4dcd51-6e65-469f-af15-ccf770edb79e
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [9e4dcd51-6e65-469f-af15-ccf770edb79e]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [becc8cd1-8f33-4935-95a2-c05e436f99ee]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-5"}],"system":[{"$piece":"6-8"}],"tools":[{"$piece":"9-20"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"9e4dcd51-6e65-469f-af15-ccf770edb79e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 409, message: Conflict}
    headers: {}
    body: {string: '{"type":"error","error":{"type":"api_error","message":"[[text#38:264]]"}}'}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: 9e4dcd51-6e65-469f-af15-ccf770edb79e
        error: no_route
        openings: ['0000000000000001']
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:542]]\n</system-reminder>\n"},{"type":"text","text":"Add a flag."}]}', 2: '{"role":"system","content":"[[text#5:9445+162]]"}', 3: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 4: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#6:538]]\n</system-reminder>\n"},{"type":"text","text":"Go on."}]}', 5: '{"role":"system","content":[{"type":"text","text":"[[text#7:82]]","cache_control":{"type":"ephemeral"}}]}', 6: '{"type":"text","text":"[[text#8:74]]"}', 7: '{"type":"text","text":"[[text#9:62]]","cache_control":{"type":"ephemeral"}}', 8: '{"type":"text","text":"\n[[text#10:4425+59]]<system-reminder>[[text#11:1365]]","cache_control":{"type":"ephemeral"}}', 9: '{"name":"Agent","description":"[[text#12:3225+50]]","input_schema":"[[json#13:2066]]"}', 10: '{"name":"Bash","description":"[[text#14:2119]]","input_schema":"[[json#15:1838]]"}', 11: '{"name":"Edit","description":"[[text#16:360]]","input_schema":"[[json#17:550]]"}', 12: '{"name":"ListAgents","description":"[[text#18:1433]]","input_schema":"[[json#19:470]]"}', 13: '{"name":"Read","description":"[[text#20:905]]","input_schema":"[[json#21:1069]]"}', 14: '{"name":"ReportFindings","description":"[[text#22:574]]","input_schema":"[[json#23:1880]]"}', 15: '{"name":"ScheduleWakeup","description":"[[text#24:3395+76]]\n","input_schema":"[[json#25:1172]]"}', 16: '{"name":"Skill","description":"[[text#26:1297]]<command-name>[[text#27:105]]\n","input_schema":"[[json#28:325]]"}', 17: '{"name":"ToolSearch","description":"[[text#29:952+37]]","input_schema":"[[json#30:390]]"}', 18: '{"name":"Workflow","description":"[[text#31:167]] <task-notification[[text#32:3368+67]]","input_schema":"[[json#33:2096]]"}', 19: '{"name":"DeferredToolPlaceholder","description":"[[text#34:83]]","input_schema":"[[json#35:31]]","defer_loading":true}', 20: '{"name":"Write","description":"[[text#36:240]]","input_schema":"[[json#37:346]]"}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"9e4dcd51-6e65-469f-af15-ccf770edb79e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"becc8cd1-8f33-4935-95a2-c05e436f99ee","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 4}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
end: cassette
