begin: cassette
version: 1
metadata:
  format: 1
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:43:08Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: After the provider says that the prompt is too long, compaction and the repeated turn keep the route.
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
    body: '{"session_id":"c1937837-22ea-4b09-ace4-c3c4e50a255e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup"}'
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
    body: '{"session_id":"c1937837-22ea-4b09-ace4-c3c4e50a255e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"4981dcf5-34fc-4ffe-896f-e94dbd9c3eff","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine @shell echo one"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: DELETE
    uri: http://state.test/c1937837-22ea-4b09-ace4-c3c4e50a255e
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
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @shell echo one"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1041, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 2
      arrived: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @shell echo one
        effortModels: [claude-sonnet-5, claude-opus-5-5, claude-fable-5-1]
        ms: 151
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
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [4981dcf5-34fc-4ffe-896f-e94dbd9c3eff]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: c1937837-22ea-4b09-ace4-c3c4e50a255e
        action: start
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @shell echo one"}]}', 2: '{"role":"system","content":[{"type":"text","text":"[[text#5:9400+162]]","cache_control":{"type":"ephemeral"}}]}', 3: '{"type":"text","text":"[[text#6:74]]"}', 4: '{"type":"text","text":"[[text#7:62]]","cache_control":{"type":"ephemeral"}}', 5: '{"type":"text","text":"\n[[text#8:4145+57]]<system-reminder>[[text#9:1632]]","cache_control":{"type":"ephemeral"}}', 6: '{"name":"Agent","description":"[[text#10:3225+50]]","input_schema":"[[json#11:2066]]"}', 7: '{"name":"Bash","description":"[[text#12:2119]]","input_schema":"[[json#13:1838]]"}', 8: '{"name":"Edit","description":"[[text#14:360]]","input_schema":"[[json#15:550]]"}', 9: '{"name":"ListAgents","description":"[[text#16:1433]]","input_schema":"[[json#17:470]]"}', 10: '{"name":"Read","description":"[[text#18:905]]","input_schema":"[[json#19:1069]]"}', 11: '{"name":"ReportFindings","description":"[[text#20:574]]","input_schema":"[[json#21:1880]]"}', 12: '{"name":"ScheduleWakeup","description":"[[text#22:3395+76]]\n","input_schema":"[[json#23:1172]]"}', 13: '{"name":"Skill","description":"[[text#24:1297]]<command-name>[[text#25:105]]\n","input_schema":"[[json#26:325]]"}', 14: '{"name":"ToolSearch","description":"[[text#27:952+37]]","input_schema":"[[json#28:390]]"}', 15: '{"name":"Workflow","description":"[[text#29:167]] <task-notification[[text#30:3368+67]]","input_schema":"[[json#31:2096]]"}', 16: '{"name":"DeferredToolPlaceholder","description":"[[text#32:83]]","input_schema":"[[json#33:31]]","defer_loading":true}', 17: '{"name":"Write","description":"[[text#34:240]]","input_schema":"[[json#35:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [4981dcf5-34fc-4ffe-896f-e94dbd9c3eff]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"18"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_80053787b63e46339fcc5205e209a959\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"tool_use\",\"id\":\"toolu_92a1b57a60394be5a946e613a5cefb09\",\"name\":\"Bash\",\"input\":\"[[json#36:0]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"input_json_delta\",\"partial_json\":\"[[text#37:23]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"tool_use\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 195, 143, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @shell echo one"},{"type":"text","text":"<system-reminder>\n[[text#5:9400+162]]\n</system-reminder>","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [4981dcf5-34fc-4ffe-896f-e94dbd9c3eff]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-21"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: same prompt
        conversation: c1937837-22ea-4b09-ace4-c3c4e50a255e
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {19: '{"role":"system","content":"[[text#5:9400+162]]"}', 20: '{"role":"assistant","content":[{"type":"tool_use","id":"toolu_92a1b57a60394be5a946e613a5cefb09","name":"Bash","input":"[[json#38:20]]"}]}', 21: '{"role":"user","content":[{"tool_use_id":"toolu_92a1b57a60394be5a946e613a5cefb09","type":"tool_result","content":"one","is_error":false,"cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [4981dcf5-34fc-4ffe-896f-e94dbd9c3eff]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,20-21"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_157dfed882e04c93b5d8d502e810f24f\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 117, 130, 73, 137, 51]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {22: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @shell echo one"},{"type":"text","text":"<system-reminder>\n[[text#5:9400+162]]\n</system-reminder>"}]}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"c1937837-22ea-4b09-ace4-c3c4e50a255e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"4981dcf5-34fc-4ffe-896f-e94dbd9c3eff","hook_event_name":"SessionEnd","reason":"other"}'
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
    body: '{"session_id":"c1937837-22ea-4b09-ace4-c3c4e50a255e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":1,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0002}'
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
    body: '{"session_id":"c1937837-22ea-4b09-ace4-c3c4e50a255e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"9152b061-904d-4e0c-a24a-e1288fda0cd0","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: PUT
    uri: http://state.test/c1937837-22ea-4b09-ace4-c3c4e50a255e
    headers: {}
    body: '{"version":1,"tool":"claude","conversationId":"c1937837-22ea-4b09-ace4-c3c4e50a255e","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"manual":false,"lastDecision":{"conversationId":"c1937837-22ea-4b09-ace4-c3c4e50a255e","turnId":"4981dcf5-34fc-4ffe-896f-e94dbd9c3eff","tool":"claude","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"classification":{"taskType":"explain","complexity":"routine","reasoning":null,"sufficientContext":true,"confidences":{"model":0.95,"effort":null,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-4-5-20251001","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":null}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:43:09.235Z","turnDetection":"native","classifierMs":152.7},"history":[{"conversationId":"c1937837-22ea-4b09-ace4-c3c4e50a255e","turnId":"4981dcf5-34fc-4ffe-896f-e94dbd9c3eff","tool":"claude","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"classification":{"taskType":"explain","complexity":"routine","reasoning":null,"sufficientContext":true,"confidences":{"model":0.95,"effort":null,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-4-5-20251001","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":null}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:43:09.235Z","turnDetection":"native","classifierMs":152.7}],"routeDecision":{"conversationId":"c1937837-22ea-4b09-ace4-c3c4e50a255e","turnId":"4981dcf5-34fc-4ffe-896f-e94dbd9c3eff","tool":"claude","selection":{"profile":"claude-haiku","model":"claude-haiku-4-5-20251001","effort":null},"classification":{"taskType":"explain","complexity":"routine","reasoning":null,"sufficientContext":true,"confidences":{"model":0.95,"effort":null,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-4-5-20251001","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":null}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:43:09.235Z","turnDetection":"native","classifierMs":152.7},"openings":["0000000000000001"]}'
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
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [9152b061-904d-4e0c-a24a-e1288fda0cd0]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-20,23-25"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: c1937837-22ea-4b09-ace4-c3c4e50a255e
        action: follow
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
        openings: ['0000000000000001']
    pieces: {23: '{"role":"user","content":[{"tool_use_id":"toolu_92a1b57a60394be5a946e613a5cefb09","type":"tool_result","content":"one","is_error":false}]}', 24: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 25: '{"role":"user","content":[{"type":"text","text":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [9152b061-904d-4e0c-a24a-e1288fda0cd0]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,20,23-25"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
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
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1044, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: 'More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum'
        effortModels: [claude-sonnet-5, claude-opus-5-5, claude-fable-5-1]
        ms: 112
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
      verdict: {tier: standard, reason: pinned, recommendation: claude-sonnet-5 / medium}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
    body: '{"model":"switchboard","messages":[{"$piece":"1,19,26-27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: compaction
        evidence: request class compaction
        conversation: c1937837-22ea-4b09-ace4-c3c4e50a255e
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {26: '{"role":"assistant","content":[{"type":"tool_use","id":"toolu_92a1b57a60394be5a946e613a5cefb09","name":"Bash","input":"[[json#38:20]]","cache_control":{"type":"ephemeral"}}]}', 27: '{"role":"user","content":[{"tool_use_id":"toolu_92a1b57a60394be5a946e613a5cefb09","type":"tool_result","content":"one","is_error":false},{"type":"text","text":"CRITICAL: Respond with TEXT ONLY[[text#39:313]]\n\nYour task is to create a detailed summary of the conversation [[text#40:5110+91]]"}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,26-27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_551c719b22594680846f185d1def0b19\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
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
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
    body: '{"model":"switchboard","messages":[{"$piece":"1,19,26,28"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: compaction
        evidence: request class compaction
        conversation: c1937837-22ea-4b09-ace4-c3c4e50a255e
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {28: '{"role":"user","content":[{"tool_use_id":"toolu_92a1b57a60394be5a946e613a5cefb09","type":"tool_result","content":"one","is_error":false},{"type":"text","text":"CRITICAL: Respond with TEXT ONLY[[text#39:313]]\n\nYour task is to create a detailed summary of the conversation [[text#41:5504+93]]"}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"22,26,28"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_04b96d6a943f433e95e51cb710af66b5\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 117, 130, 73, 137, 51]
    notes:
      id: 5
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"c1937837-22ea-4b09-ace4-c3c4e50a255e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"9152b061-904d-4e0c-a24a-e1288fda0cd0","hook_event_name":"SessionStart","source":"compact","model":"switchboard"}'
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
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [9152b061-904d-4e0c-a24a-e1288fda0cd0]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"30-31,24,32-33"}],"system":[{"$piece":"34,4-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: continuation
        evidence: same prompt
        conversation: c1937837-22ea-4b09-ace4-c3c4e50a255e
        action: keep
        model: claude-haiku-4-5-20251001
        rewritten: [model, max_tokens, thinking, output_config, messages, anthropic-beta]
    pieces: {29: '"This session is being continued from a previous conversation [[text#43:90]]\n\n<system-reminder>\n[[text#44:59]]\n</system-reminder>\n[[text#45:138]] read the full transcript at: [[text#46:63]]/c1937837-22ea-4b09-ace4-c3c4e50a255e.jsonl\n\n[[text#47:221]]"', 30: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#42:526]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:538]]\n</system-reminder>\n"},{"type":"text","text":{"$piece":"29"}}]}', 31: '{"role":"system","content":"[[text#48:27]]"}', 32: '{"role":"user","content":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"}', 33: '{"role":"system","content":[{"type":"text","text":"[[text#49:9371+160]]","cache_control":{"type":"ephemeral"}}]}', 34: '{"type":"text","text":"[[text#50:74]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [c1937837-22ea-4b09-ace4-c3c4e50a255e]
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
      x-claude-code-prompt-id: [9152b061-904d-4e0c-a24a-e1288fda0cd0]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-4-5-20251001","messages":[{"$piece":"35,24,36"}],"system":[{"$piece":"34,4-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"c1937837-22ea-4b09-ace4-c3c4e50a255e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":32000,"thinking":{"budget_tokens":31999,"type":"enabled","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_eb25fd3e9e2f4abbb5fc94cc10ab2cb3\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-4-5-20251001\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"prompt is too long: 210000 tokens > 200000 maximum\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [343, 35, 117, 165, 73, 137, 51]
    notes:
      id: 7
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {35: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#42:526]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:538]]\n</system-reminder>\n"},{"type":"text","text":{"$piece":"29"}},{"type":"text","text":"<system-reminder>\n[[text#48:27]]\n</system-reminder>"}]}', 36: '{"role":"user","content":[{"type":"text","text":"More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum"},{"type":"text","text":"<system-reminder>\n[[text#49:9371+160]]\n</system-reminder>","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"c1937837-22ea-4b09-ace4-c3c4e50a255e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"9152b061-904d-4e0c-a24a-e1288fda0cd0","hook_event_name":"SessionEnd","reason":"other"}'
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
