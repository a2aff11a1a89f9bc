begin: cassette
version: 1
metadata:
  format: 1
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:42:53Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: The connection is dropped with no reply, so the task takes the fallback route.
  expect:
    routes:
    - first claude-opus-5-5 / high
    classifierCalls: 1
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
    body: '{"session_id":"3c59868d-a3d0-4403-888c-023895b57c02","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup"}'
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
    body: '{"session_id":"3c59868d-a3d0-4403-888c-023895b57c02","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"68cc4fe8-3288-4f49-8a3a-4666de4af33c","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: DELETE
    uri: http://state.test/3c59868d-a3d0-4403-888c-023895b57c02
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 0, message: ''}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      arrived: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine
        effortModels: [claude-sonnet-5, claude-opus-5-5, claude-fable-5-1]
        ms: 160
        failure: {cause: unreachable, detail: the connection to the classifier failed}
- request:
    method: POST
    uri: http://decision.test/
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      verdict: {reason: classifier-unavailable, failure: unreachable}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [3c59868d-a3d0-4403-888c-023895b57c02]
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
      x-claude-code-prompt-id: [68cc4fe8-3288-4f49-8a3a-4666de4af33c]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"3c59868d-a3d0-4403-888c-023895b57c02\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 3c59868d-a3d0-4403-888c-023895b57c02
        action: start
        model: claude-opus-5-5
        effort: high
        rewritten: [model, output_config, anthropic-beta]
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine"}]}', 2: '{"role":"system","content":[{"type":"text","text":"[[text#5:9400+162]]","cache_control":{"type":"ephemeral"}}]}', 3: '{"type":"text","text":"[[text#6:74]]"}', 4: '{"type":"text","text":"[[text#7:62]]","cache_control":{"type":"ephemeral"}}', 5: '{"type":"text","text":"\n[[text#8:4145+57]]<system-reminder>[[text#9:1632]]","cache_control":{"type":"ephemeral"}}', 6: '{"name":"Agent","description":"[[text#10:3225+50]]","input_schema":"[[json#11:2066]]"}', 7: '{"name":"Bash","description":"[[text#12:2119]]","input_schema":"[[json#13:1838]]"}', 8: '{"name":"Edit","description":"[[text#14:360]]","input_schema":"[[json#15:550]]"}', 9: '{"name":"ListAgents","description":"[[text#16:1433]]","input_schema":"[[json#17:470]]"}', 10: '{"name":"Read","description":"[[text#18:905]]","input_schema":"[[json#19:1069]]"}', 11: '{"name":"ReportFindings","description":"[[text#20:574]]","input_schema":"[[json#21:1880]]"}', 12: '{"name":"ScheduleWakeup","description":"[[text#22:3395+76]]\n","input_schema":"[[json#23:1172]]"}', 13: '{"name":"Skill","description":"[[text#24:1297]]<command-name>[[text#25:105]]\n","input_schema":"[[json#26:325]]"}', 14: '{"name":"ToolSearch","description":"[[text#27:952+37]]","input_schema":"[[json#28:390]]"}', 15: '{"name":"Workflow","description":"[[text#29:167]] <task-notification[[text#30:3368+67]]","input_schema":"[[json#31:2096]]"}', 16: '{"name":"DeferredToolPlaceholder","description":"[[text#32:83]]","input_schema":"[[json#33:31]]","defer_loading":true}', 17: '{"name":"Write","description":"[[text#34:240]]","input_schema":"[[json#35:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [3c59868d-a3d0-4403-888c-023895b57c02]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [68cc4fe8-3288-4f49-8a3a-4666de4af33c]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-5","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"3c59868d-a3d0-4403-888c-023895b57c02\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_eb320964954e421abe786ec98fa899a9\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [333, 35, 117, 130, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"3c59868d-a3d0-4403-888c-023895b57c02","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"68cc4fe8-3288-4f49-8a3a-4666de4af33c","hook_event_name":"SessionEnd","reason":"other"}'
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
