begin: cassette
version: 1
metadata:
  format: 1
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:20:35Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: After the provider says that the prompt is too long, compaction and the repeated turn keep the pin.
  expect:
    routes:
    - first claude-haiku-4-5-20251001
    - continuation claude-haiku-4-5-20251001
    - follow-up claude-haiku-4-5-20251001
    - continuation claude-haiku-4-5-20251001
    also:
    - compaction claude-haiku-4-5-20251001
    classifierCalls: 2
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
    body: '{"session_id":"005e5334-0911-4ec5-9580-6b448544f88d","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup"}'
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
    body: '{"session_id":"005e5334-0911-4ec5-9580-6b448544f88d","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"b41c68ca-54d4-4b7a-8555-58a081434e9c","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine @shell echo one"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @shell echo one"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1041, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @shell echo one
        effortModels: [claude-sonnet-5, claude-opus-5-5, claude-fable-5-1]
        ms: 96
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
      verdict: {tier: routine, reason: initial}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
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
      x-claude-code-prompt-id: [b41c68ca-54d4-4b7a-8555-58a081434e9c]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 005e5334-0911-4ec5-9580-6b448544f88d
        action: start
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @shell echo one"}]}', 2: '{"role":"system","content":[{"type":"text","text":"[[text#4:9401+162]]","cache_control":{"type":"ephemeral"}}]}', 3: '{"type":"text","text":"[[text#5:74]]"}', 4: '{"type":"text","text":"[[text#6:62]]","cache_control":{"type":"ephemeral"}}', 5: '{"type":"text","text":"\n[[text#7:4165+57]]<system-reminder>[[text#8:1632]]","cache_control":{"type":"ephemeral"}}', 6: '{"name":"Agent","description":"[[text#9:3225+50]]","input_schema":"[[json#10:2066]]"}', 7: '{"name":"Bash","description":"[[text#11:2119]]","input_schema":"[[json#12:1838]]"}', 8: '{"name":"Edit","description":"[[text#13:360]]","input_schema":"[[json#14:550]]"}', 9: '{"name":"ListAgents","description":"[[text#15:1433]]","input_schema":"[[json#16:470]]"}', 10: '{"name":"Read","description":"[[text#17:905]]","input_schema":"[[json#18:1069]]"}', 11: '{"name":"ReportFindings","description":"[[text#19:574]]","input_schema":"[[json#20:1880]]"}', 12: '{"name":"ScheduleWakeup","description":"[[text#21:3395+76]]\n","input_schema":"[[json#22:1172]]"}', 13: '{"name":"Skill","description":"[[text#23:1297]]<command-name>[[text#24:105]]\n","input_schema":"[[json#25:325]]"}', 14: '{"name":"ToolSearch","description":"[[text#26:952+37]]","input_schema":"[[json#27:390]]"}', 15: '{"name":"Workflow","description":"[[text#28:167]] <task-notification[[text#29:3368+67]]","input_schema":"[[json#30:2096]]"}', 16: '{"name":"DeferredToolPlaceholder","description":"[[text#31:83]]","input_schema":"[[json#32:31]]","defer_loading":true}', 17: '{"name":"Write","description":"[[text#33:240]]","input_schema":"[[json#34:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [b41c68ca-54d4-4b7a-8555-58a081434e9c]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"18"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_88ed88024f024cb98d83f38c1e4afa7d\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"tool_use\",\"id\":\"toolu_65ca81e68b7543aab63fa37faf173855\",\"name\":\"Bash\",\"input\":\"[[json#35:0]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"input_json_delta\",\"partial_json\":\"[[text#36:23]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"tool_use\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 195, 143, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @shell echo one"},{"type":"text","text":"<system-reminder>\n[[text#4:9401+162]]\n</system-reminder>","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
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
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [b41c68ca-54d4-4b7a-8555-58a081434e9c]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-21"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: same prompt
        conversation: 005e5334-0911-4ec5-9580-6b448544f88d
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {19: '{"role":"system","content":"[[text#4:9401+162]]"}', 20: '{"role":"assistant","content":[{"type":"tool_use","id":"toolu_65ca81e68b7543aab63fa37faf173855","name":"Bash","input":"[[json#37:20]]"}]}', 21: '{"role":"user","content":[{"tool_use_id":"toolu_65ca81e68b7543aab63fa37faf173855","type":"tool_result","content":"one","is_error":false,"cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [b41c68ca-54d4-4b7a-8555-58a081434e9c]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,20-21"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_35256b7c51754b44812fac36388d1a07\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 117, 130, 73, 137, 51]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {22: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @shell echo one"},{"type":"text","text":"<system-reminder>\n[[text#4:9401+162]]\n</system-reminder>"}]}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"005e5334-0911-4ec5-9580-6b448544f88d","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"b41c68ca-54d4-4b7a-8555-58a081434e9c","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 5}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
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
    body: '{"session_id":"005e5334-0911-4ec5-9580-6b448544f88d","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":2,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0002}'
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
    body: '{"session_id":"005e5334-0911-4ec5-9580-6b448544f88d","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"b512d932-2700-4efd-b740-632f0bb7d3b4","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: PUT
    uri: http://state.test/005e5334-0911-4ec5-9580-6b448544f88d
    headers: {}
    body: '{"version":1,"tool":"claude","conversationId":"005e5334-0911-4ec5-9580-6b448544f88d","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"manual":false,"lastDecision":{"conversationId":"005e5334-0911-4ec5-9580-6b448544f88d","turnId":"b41c68ca-54d4-4b7a-8555-58a081434e9c","tool":"claude","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"classification":{"taskType":"explain","complexity":"routine","reasoning":null,"sufficientContext":true,"confidences":{"model":0.95,"effort":null,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-4-5-20251001","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":null}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:20:38.608Z","turnDetection":"native","classifierMs":107.7},"history":[{"conversationId":"005e5334-0911-4ec5-9580-6b448544f88d","turnId":"b41c68ca-54d4-4b7a-8555-58a081434e9c","tool":"claude","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"classification":{"taskType":"explain","complexity":"routine","reasoning":null,"sufficientContext":true,"confidences":{"model":0.95,"effort":null,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-4-5-20251001","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":null}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:20:38.608Z","turnDetection":"native","classifierMs":107.7}],"routeDecision":{"conversationId":"005e5334-0911-4ec5-9580-6b448544f88d","turnId":"b41c68ca-54d4-4b7a-8555-58a081434e9c","tool":"claude","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"classification":{"taskType":"explain","complexity":"routine","reasoning":null,"sufficientContext":true,"confidences":{"model":0.95,"effort":null,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-4-5-20251001","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":null}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:20:38.608Z","turnDetection":"native","classifierMs":107.7},"openings":["0000000000000001"]}'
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
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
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
      x-claude-code-prompt-id: [b512d932-2700-4efd-b740-632f0bb7d3b4]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-20,23-25"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: 005e5334-0911-4ec5-9580-6b448544f88d
        action: follow
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
        openings: ['0000000000000001']
    pieces: {23: '{"role":"user","content":[{"tool_use_id":"toolu_65ca81e68b7543aab63fa37faf173855","type":"tool_result","content":"one","is_error":false}]}', 24: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 25: '{"role":"user","content":[{"type":"text","text":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [b512d932-2700-4efd-b740-632f0bb7d3b4]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,20,23-25"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 400, message: Bad Request}
    headers:
      content-type: [application/json]
    body: {string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "prompt is too long: 210000 tokens > 200000 maximum"}}'}
    chunks: [126]
    notes:
      id: 3
      delivery: {status: 400}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,fallback-credit-2026-06-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [reactive]
      x-claude-code-request-class: [compaction]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19,26-27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: compaction
        evidence: request class compaction
        conversation: 005e5334-0911-4ec5-9580-6b448544f88d
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {26: '{"role":"assistant","content":[{"type":"tool_use","id":"toolu_65ca81e68b7543aab63fa37faf173855","name":"Bash","input":"[[json#37:20]]","cache_control":{"type":"ephemeral"}}]}', 27: '{"role":"user","content":[{"tool_use_id":"toolu_65ca81e68b7543aab63fa37faf173855","type":"tool_result","content":"one","is_error":false},{"type":"text","text":"CRITICAL: Respond with TEXT ONLY[[text#38:313]]\n\nYour task is to create a detailed summary of the conversation [[text#39:5110+91]]"}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,fallback-credit-2026-06-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [reactive]
      x-claude-code-request-class: [compaction]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,26-27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_daeee5024c7d439da88609656a2b1aec\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 117, 130, 73, 137, 51]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,fallback-credit-2026-06-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [reactive]
      x-claude-code-request-class: [compaction]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19,26,28"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: compaction
        evidence: request class compaction
        conversation: 005e5334-0911-4ec5-9580-6b448544f88d
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {28: '{"role":"user","content":[{"tool_use_id":"toolu_65ca81e68b7543aab63fa37faf173855","type":"tool_result","content":"one","is_error":false},{"type":"text","text":"CRITICAL: Respond with TEXT ONLY[[text#38:313]]\n\nYour task is to create a detailed summary of the conversation [[text#40:5504+93]]"}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,fallback-credit-2026-06-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [reactive]
      x-claude-code-request-class: [compaction]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,26,28"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_8a9b573ab6354c89a5d1b218877d25fe\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 117, 130, 73, 137, 51]
    notes:
      id: 5
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1044, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 3
      arrived: 5
      question:
        provider: typesafe
        task: 'More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum'
        effortModels: [claude-sonnet-5, claude-opus-5-5, claude-fable-5-1]
        ms: 339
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
      arrived: 5
      verdict: {tier: standard, reason: pinned, recommendation: claude-sonnet-5 / medium}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"005e5334-0911-4ec5-9580-6b448544f88d","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"b512d932-2700-4efd-b740-632f0bb7d3b4","hook_event_name":"SessionStart","source":"compact","model":"switchboard"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 6}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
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
      x-claude-code-context-compacted: [reactive]
      x-claude-code-prompt-id: [b512d932-2700-4efd-b740-632f0bb7d3b4]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"30-31,24,32-33"}],"system":[{"$piece":"34,4-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: continuation
        evidence: same prompt
        conversation: 005e5334-0911-4ec5-9580-6b448544f88d
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {29: '"This session is being continued from a previous conversation [[text#41:90]]\n\n<system-reminder>\n[[text#42:59]]\n</system-reminder>\nScripted reply.\n\nIf you need specific details from before compaction (like exact code snippets, error messages, or content you generated), read the full transcript at: [[text#43:63]]/005e5334-0911-4ec5-9580-6b448544f88d.jsonl\n\n[[text#44:221]]"', 30: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:538]]\n</system-reminder>\n"},{"type":"text","text":{"$piece":"29"}}]}', 31: '{"role":"system","content":"[[text#45:27]]"}', 32: '{"role":"user","content":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"}', 33: '{"role":"system","content":[{"type":"text","text":"[[text#46:9372+160]]","cache_control":{"type":"ephemeral"}}]}', 34: '{"type":"text","text":"[[text#47:74]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [005e5334-0911-4ec5-9580-6b448544f88d]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-context-compacted: [reactive]
      x-claude-code-prompt-id: [b512d932-2700-4efd-b740-632f0bb7d3b4]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"35,24,36"}],"system":[{"$piece":"34,4-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"005e5334-0911-4ec5-9580-6b448544f88d\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_c3beae8441a8448cb1128be0435d654b\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"prompt is too long: 210000 tokens > 200000 maximum\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 117, 165, 73, 137, 51]
    notes:
      id: 7
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {35: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:538]]\n</system-reminder>\n"},{"type":"text","text":{"$piece":"29"}},{"type":"text","text":"<system-reminder>\n[[text#45:27]]\n</system-reminder>"}]}', 36: '{"role":"user","content":[{"type":"text","text":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"},{"type":"text","text":"<system-reminder>\n[[text#46:9372+160]]\n</system-reminder>","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"005e5334-0911-4ec5-9580-6b448544f88d","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"b512d932-2700-4efd-b740-632f0bb7d3b4","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 8}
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
