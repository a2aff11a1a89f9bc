begin: cassette
version: 1
metadata:
  format: 3
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:32:53Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A teammate's report is no task of the user's.
  expect:
    routes:
    - first claude-haiku-5-5 / high
    - continuation claude-haiku-5-5 / high
    - continuation claude-haiku-5-5 / high
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798885975470}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"claude-opus-5-6","effort":"medium","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":null,"plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/968395c2-7f4b-40df-82dd-f7ae206301b8
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"968395c2-7f4b-40df-82dd-f7ae206301b8","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","effort":{"level":"medium"},"model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0,"total_duration_ms":711,"total_api_duration_ms":0,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":0,"total_output_tokens":0,"context_window_size":1000000,"current_usage":null,"used_percentage":null,"remaining_percentage":null},"exceeds_200k_tokens":false,"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#3:43]]\n"
    notes: {id: 1}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"968395c2-7f4b-40df-82dd-f7ae206301b8","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup","model":"switchboard"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"968395c2-7f4b-40df-82dd-f7ae206301b8","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"064b714b-c6e5-49c6-99b6-5c50612ebb07","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @tool Agent {\"description\": \"Look\", \"name\": \"ann\", \"prompt\": \"Look. @tier:routine @slow:1 @say Done.\"}"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @tool Agent {\"description\": \"Look\", \"name\": \"ann\", \"prompt\": \"Look. @tier:routine @slow:1 @say Done.\"}"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1087, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: 'Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @tool Agent {"description": "Look", "name": "ann", "prompt": "Look. @tier:routine @slow:1 @say Done."}'
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 58
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['interleaved-thinking-2025-05-14,redact-thinking-2026-02-12,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,effort-2025-11-24,structured-outputs-2025-12-15']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [summary-extraction]
      x-claude-code-request-class: [auxiliary]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"1"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      arrived: 5
      outcome: {kind: unrouted, evidence: 'request class auxiliary, with its own model', conversation: 968395c2-7f4b-40df-82dd-f7ae206301b8, action: forward, model: claude-haiku-5-5}
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"[[text#5:472]]"}]}', 2: '{"type":"text","text":"[[text#6:70]]"}', 3: '{"type":"text","text":"[[text#7:57]]"}', 4: '{"type":"text","text":"[[text#8:3159]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['interleaved-thinking-2025-05-14,redact-thinking-2026-02-12,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,effort-2025-11-24,structured-outputs-2025-12-15']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [summary-extraction]
      x-claude-code-request-class: [auxiliary]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"1"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_47241dc69f2d436facd347f7767d287c\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"[[text#9:27]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 117, 128, 73, 137, 51]
    notes:
      id: 4
      arrived: 5
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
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
      id: 5
      verdict:
        tier: routine
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [064b714b-c6e5-49c6-99b6-5c50612ebb07]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"5-6"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 968395c2-7f4b-40df-82dd-f7ae206301b8
        action: start
        model: claude-haiku-5-5
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
      cache: {tokens: 15665, cached: true, forAnHour: false}
    pieces: {5: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#10:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#11:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @tool Agent {\"description\": \"Look\", \"name\": \"ann\", \"prompt\": \"Look. @tier:routine @slow:1 @say Done.\"}"}]}', 6: '{"role":"system","content":[{"type":"text","text":"[[text#12:10794+172]]","cache_control":{"type":"ephemeral"}}]}', 7: '{"type":"text","text":"[[text#13:70]]"}', 8: '{"type":"text","text":"[[text#7:57]]","cache_control":{"type":"ephemeral"}}', 9: '{"type":"text","text":"\n[[text#14:4404+60]]<system-reminder>[[text#15:1632]]","cache_control":{"type":"ephemeral"}}', 10: '{"name":"Agent","description":"[[text#16:3047+47]]","input_schema":"[[json#17:2248]]"}', 11: '{"name":"AskUserQuestion","description":"[[text#18:1393]]\n","input_schema":"[[json#19:2769]]"}', 12: '{"name":"Bash","description":"[[text#20:2047]]","input_schema":"[[json#21:1599]]"}', 13: '{"name":"Edit","description":"[[text#22:360]]","input_schema":"[[json#23:550]]"}', 14: '{"name":"ListAgents","description":"[[text#24:1433]]","input_schema":"[[json#25:470]]"}', 15: '{"name":"Read","description":"[[text#26:905]]","input_schema":"[[json#27:1069]]"}', 16: '{"name":"ReportFindings","description":"[[text#28:574]]","input_schema":"[[json#29:1880]]"}', 17: '{"name":"ScheduleWakeup","description":"[[text#30:3395+76]]\n","input_schema":"[[json#31:1172]]"}', 18: '{"name":"Skill","description":"[[text#32:1297]]<command-name>[[text#33:105]]\n","input_schema":"[[json#34:325]]"}', 19: '{"name":"ToolSearch","description":"[[text#35:952+37]]","input_schema":"[[json#36:390]]"}', 20: '{"name":"Workflow","description":"[[text#37:167]] <task-notification[[text#38:3368+67]]","input_schema":"[[json#39:2096]]"}', 21: '{"name":"DeferredToolPlaceholder","description":"[[text#40:83]]","input_schema":"[[json#41:31]]","defer_loading":true}', 22: '{"name":"Write","description":"[[text#42:240]]","input_schema":"[[json#43:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [064b714b-c6e5-49c6-99b6-5c50612ebb07]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"5,23"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_c13f8ee217734b9fa6d902a7b3cf6d63\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"tool_use\",\"id\":\"toolu_bebd07f15b7e4bb8865c40cd1012921c\",\"name\":\"Agent\",\"input\":\"[[json#44:0]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"input_json_delta\",\"partial_json\":\"{\\\"description\\\": \\\"Look\\\", \\\"name\\\": \\\"ann\\\", \\\"prompt\\\": \\\"Look. @tier:routine @slow:1 @say Done.\\\"}\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"tool_use\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 196, 231, 73, 137, 51]
    notes:
      id: 5
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {23: '{"role":"system","content":[{"type":"text","text":"[[text#12:10794+172]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"high"}}'}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [064b714b-c6e5-49c6-99b6-5c50612ebb07]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"5,24-26"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: continuation
        evidence: same prompt
        conversation: 968395c2-7f4b-40df-82dd-f7ae206301b8
        action: keep
        model: claude-haiku-5-5
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
    pieces: {24: '{"role":"system","content":"[[text#12:10794+172]]"}', 25: '{"role":"assistant","content":[{"type":"tool_use","id":"toolu_bebd07f15b7e4bb8865c40cd1012921c","name":"Agent","input":"[[json#45:83]]"}]}', 26: '{"role":"user","content":[{"tool_use_id":"toolu_bebd07f15b7e4bb8865c40cd1012921c","type":"tool_result","content":[{"type":"text","text":"[[text#46:260]]"}],"cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [064b714b-c6e5-49c6-99b6-5c50612ebb07]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"5,27,25-26"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_ac817a0022d944ef945b8655090cc90c\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 117, 130, 73, 137, 51]
    notes:
      id: 6
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '{"role":"system","content":"[[text#12:10794+172]]","output_config":{"effort":"high"}}'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Look. @tier:routine @slow:1 @say Done."},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1052, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 7
      question:
        provider: typesafe
        task: Look. @tier:routine @slow:1 @say Done.
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 2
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
      id: 7
      verdict: {tier: routine, reason: delegated}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [blocking-subagent]
      x-claude-code-agent-id: [ann@session-968395c2]
      x-claude-code-agent-type: ['[removed]']
      x-claude-code-request-class: [subagent]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"28-29"}],"system":[{"$piece":"30-32"}],"tools":[{"$piece":"33,12-13,15,34,18-19,21-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"parent_session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: subagent
        evidence: agent id or request class
        conversation: 968395c2-7f4b-40df-82dd-f7ae206301b8
        action: delegate
        model: claude-haiku-5-5
        effort: medium
        rewritten: [model, anthropic-beta]
    pieces: {28: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#10:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#11:538]]\n</system-reminder>\n"},{"type":"text","text":"<teammate-message [[text#47:38]]>\nLook. @tier:routine @slow:1 @say Done.\n</teammate-message>"}]}', 29: '{"role":"system","content":[{"type":"text","text":"[[text#48:7750+146]]","cache_control":{"type":"ephemeral"}}]}', 30: '{"type":"text","text":"[[text#49:70]]"}', 31: '{"type":"text","text":"[[text#50:62]]","cache_control":{"type":"ephemeral"}}', 32: '{"type":"text","text":"\n[[text#14:4404+60]]<system-reminder>[[text#51:3304+44]]","cache_control":{"type":"ephemeral"}}', 33: '{"name":"Agent","description":"[[text#52:3174+50]]","input_schema":"[[json#17:2248]]"}', 34: '{"name":"SendMessage","description":"[[text#53:5660+155]]","input_schema":"[[json#54:2143]]"}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"968395c2-7f4b-40df-82dd-f7ae206301b8","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"064b714b-c6e5-49c6-99b6-5c50612ebb07","effort":{"level":"medium"},"session_name":"Scripted title","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.0012314000000000001,"total_duration_ms":2329,"total_api_duration_ms":482,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886278,"requests":2,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":40,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#55:142]]\n"
    notes: {id: 8}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [blocking-subagent]
      x-claude-code-agent-id: [ann@session-968395c2]
      x-claude-code-agent-type: ['[removed]']
      x-claude-code-request-class: [subagent]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"28-29"}],"system":[{"$piece":"30-32"}],"tools":[{"$piece":"33,12-13,15,34,18-19,21-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"parent_session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_4b114584bf934b2fb4bcd70163280bc3\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Done.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 117, 120, 73, 137, 51]
    notes:
      id: 7
      arrived: 8
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"5,24-25,35-37"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 9
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: 968395c2-7f4b-40df-82dd-f7ae206301b8
        action: return
        model: claude-haiku-5-5
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {35: '{"role":"user","content":[{"tool_use_id":"toolu_bebd07f15b7e4bb8865c40cd1012921c","type":"tool_result","content":[{"type":"text","text":"[[text#46:260]]"}]}]}', 36: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 37: '{"role":"user","content":[{"type":"text","text":"Another Claude session sent a message:\n<teammate-message [[text#56:717+32]]","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [968395c2-7f4b-40df-82dd-f7ae206301b8]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"5,27,25,35-37"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"968395c2-7f4b-40df-82dd-f7ae206301b8\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_f3f9a570cbb44a39afecf3a4daf448e3\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 117, 130, 73, 137, 51]
    notes:
      id: 9
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"968395c2-7f4b-40df-82dd-f7ae206301b8","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"064b714b-c6e5-49c6-99b6-5c50612ebb07","effort":{"level":"medium"},"session_name":"Scripted title","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.0024474,"total_duration_ms":4139,"total_api_duration_ms":1661,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886280,"requests":3,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":60,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#55:142]]\n"
    notes: {id: 10}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"968395c2-7f4b-40df-82dd-f7ae206301b8","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"064b714b-c6e5-49c6-99b6-5c50612ebb07","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 11}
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
