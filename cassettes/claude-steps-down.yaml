begin: cassette
version: 1
metadata:
  format: 3
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:26:40Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: After /compact a routine task steps down for one turn. After a night, a standard one steps down for good.
  expect:
    routes:
    - first claude-opus-5-6 / medium
    - follow-up claude-sonnet-5-6 / medium
    - follow-up claude-opus-5-6 / medium
    - follow-up claude-sonnet-5-6 / medium
    - follow-up claude-sonnet-5-6 / medium
    classifierCalls: 5
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798885601058}}'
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
    uri: http://state.test/e7a25dc7-f947-467d-8b6d-b63a3c3902a2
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
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","effort":{"level":"medium"},"model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0,"total_duration_ms":233,"total_api_duration_ms":0,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":0,"total_output_tokens":0,"context_window_size":1000000,"current_usage":null,"used_percentage":null,"remaining_percentage":null},"exceeds_200k_tokens":false,"fast_mode":false,"thinking":{"enabled":true}}'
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
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup","model":"switchboard"}'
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
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"a41e38d1-7014-4332-a377-255bc901a1e2","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 19
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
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
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"1"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome: {kind: unrouted, evidence: 'request class auxiliary, with its own model', conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2, action: forward, model: claude-haiku-5-5}
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"[[text#5:369]]"}]}', 2: '{"type":"text","text":"[[text#6:70]]"}', 3: '{"type":"text","text":"[[text#7:57]]"}', 4: '{"type":"text","text":"[[text#8:3159]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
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
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"1"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_ee8023bee0cf4ee69013116fc1c52e8e\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"[[text#9:27]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 117, 128, 73, 137, 51]
    notes:
      id: 4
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
        tier: complex
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [a41e38d1-7014-4332-a377-255bc901a1e2]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"5-6"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"safeguards":[{"type":"dangerous_tool_use","classifier_context":{"v":1,"permission_mode":"auto","platform":"linux","live_cwd":"[[text#2:24]]","home_dir":"[[text#10:21]]","rule_roots":{"userSettings":"[[text#11:29]]","projectSettings":"[[text#2:24]]","localSettings":"[[text#2:24]]","flagSettings":"[[text#12:41]]","policySettings":"[[text#2:24]]","cliArg":"[[text#2:24]]","command":"[[text#2:24]]","session":"[[text#2:24]]","toolsNarrowing":"[[text#2:24]]","mcpServerPolicy":"[[text#2:24]]","hostCredential":"[[text#2:24]]"},"trusted_directories":{"primary":{"path":"[[text#2:24]]","resolved":["[[text#2:24]]"]},"additional":[],"network":[],"block_reads_outside_working_directories":false},"rules":{"allow":[],"deny":[],"ask":[]},"auto_mode":{"allow":[],"soft_deny":[],"hard_deny":[],"environment":[]},"artifact_consent_holdback":false,"case_insensitive_paths":false,"restricted":false,"is_remote_mode":false,"classify_all_shell":false,"user_identity":null,"git_state":{"cwd":"[[text#2:24]]","root":null,"branch":null,"default_branch":null,"status":null,"visibility":null,"error":"not_a_repo"},"classifier_facts":{"restoresDroppedCd":"true","bashPrescreenRetry":"true"},"text_provenance":{"typed":["6439e266ecfc8c706f66637233337bce"],"instructions":[],"authors":[{"id":"6439e266ecfc8c706f66637233337bce","author":"typed"}]},"refused_calls":[]}}],"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2
        action: start
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 15932, cached: true, forAnHour: false}
    pieces: {5: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#13:538]]\n</system-reminder>\n"},{"type":"text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}]}', 6: '{"role":"system","content":[{"type":"text","text":"[[text#14:11716+180]]","cache_control":{"type":"ephemeral"}}]}', 7: '{"type":"text","text":"[[text#15:70]]"}', 8: '{"type":"text","text":"[[text#7:57]]","cache_control":{"type":"ephemeral"}}', 9: '{"type":"text","text":"\n[[text#16:4424+60]]<system-reminder>[[text#17:1632]]","cache_control":{"type":"ephemeral"}}', 10: '{"name":"Agent","description":"[[text#18:3047+47]]","input_schema":"[[json#19:1722]]"}', 11: '{"name":"AskUserQuestion","description":"[[text#20:1393]]\n","input_schema":"[[json#21:2769]]"}', 12: '{"name":"Bash","description":"[[text#22:1737]]","input_schema":"[[json#23:1599]]"}', 13: '{"name":"Edit","description":"[[text#24:360]]","input_schema":"[[json#25:550]]"}', 14: '{"name":"ListAgents","description":"[[text#26:1433]]","input_schema":"[[json#27:470]]"}', 15: '{"name":"Read","description":"[[text#28:905]]","input_schema":"[[json#29:1069]]"}', 16: '{"name":"ReportFindings","description":"[[text#30:574]]","input_schema":"[[json#31:1880]]"}', 17: '{"name":"ScheduleWakeup","description":"[[text#32:3395+76]]\n","input_schema":"[[json#33:1172]]"}', 18: '{"name":"Skill","description":"[[text#34:1297]]<command-name>[[text#35:105]]\n","input_schema":"[[json#36:325]]"}', 19: '{"name":"ToolSearch","description":"[[text#37:952+37]]","input_schema":"[[json#38:390]]"}', 20: '{"name":"Workflow","description":"[[text#39:167]] <task-notification[[text#40:3368+67]]","input_schema":"[[json#41:2096]]"}', 21: '{"name":"DeferredToolPlaceholder","description":"[[text#42:83]]","input_schema":"[[json#43:31]]","defer_loading":true}', 22: '{"name":"Write","description":"[[text#44:240]]","input_schema":"[[json#45:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,afk-mode-2026-01-31,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [a41e38d1-7014-4332-a377-255bc901a1e2]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"5,23"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"safeguards":[{"type":"dangerous_tool_use","classifier_context":{"v":1,"permission_mode":"auto","platform":"linux","live_cwd":"[[text#2:24]]","home_dir":"[[text#10:21]]","rule_roots":{"userSettings":"[[text#11:29]]","projectSettings":"[[text#2:24]]","localSettings":"[[text#2:24]]","flagSettings":"[[text#12:41]]","policySettings":"[[text#2:24]]","cliArg":"[[text#2:24]]","command":"[[text#2:24]]","session":"[[text#2:24]]","toolsNarrowing":"[[text#2:24]]","mcpServerPolicy":"[[text#2:24]]","hostCredential":"[[text#2:24]]"},"trusted_directories":{"primary":{"path":"[[text#2:24]]","resolved":["[[text#2:24]]"]},"additional":[],"network":[],"block_reads_outside_working_directories":false},"rules":{"allow":[],"deny":[],"ask":[]},"auto_mode":{"allow":[],"soft_deny":[],"hard_deny":[],"environment":[]},"artifact_consent_holdback":false,"case_insensitive_paths":false,"restricted":false,"is_remote_mode":false,"classify_all_shell":false,"user_identity":null,"git_state":{"cwd":"[[text#2:24]]","root":null,"branch":null,"default_branch":null,"status":null,"visibility":null,"error":"not_a_repo"},"classifier_facts":{"restoresDroppedCd":"true","bashPrescreenRetry":"true"},"text_provenance":{"typed":["6439e266ecfc8c706f66637233337bce"],"instructions":[],"authors":[{"id":"6439e266ecfc8c706f66637233337bce","author":"typed"}]},"refused_calls":[]}}],"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_22ce850b89c340b48773ffafe8001ed6\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 5
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {23: '{"role":"system","content":[{"type":"text","text":"[[text#14:11716+180]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,fallback-credit-2026-06-01,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [manual]
      x-claude-code-request-class: [compaction]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"5,24-26"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: compaction
        evidence: request class compaction
        conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2
        action: keep
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
    pieces: {24: '{"role":"system","content":"[[text#14:11716+180]]"}', 25: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply.","cache_control":{"type":"ephemeral"}}]}', 26: '{"role":"user","content":"CRITICAL: Respond with TEXT ONLY[[text#46:313]]\n\nYour task is to create a detailed summary of the conversation [[text#47:5110+91]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,fallback-credit-2026-06-01,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [manual]
      x-claude-code-request-class: [compaction]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"5,27,25-26"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_d84757ae31954f6ea922519085e69774\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 6
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '{"role":"system","content":"[[text#14:11716+180]]","output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,fallback-credit-2026-06-01,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [manual]
      x-claude-code-request-class: [compaction]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"5,24-25,28"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: compaction
        evidence: request class compaction
        conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2
        action: keep
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
    pieces: {28: '{"role":"user","content":"CRITICAL: Respond with TEXT ONLY[[text#46:313]]\n\nYour task is to create a detailed summary of the conversation [[text#48:5504+93]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,fallback-credit-2026-06-01,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-compaction: [manual]
      x-claude-code-request-class: [compaction]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"5,27,25,28"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_108faa800c2647fd80bedc80b491a5d5\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 7
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"74635ab2-db88-4d20-bf73-320c0ffc809a","hook_event_name":"SessionStart","source":"compact","model":"switchboard"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 8}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"80125da6-db2c-498b-bca4-fcfc92109a47","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 9}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1164, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 10
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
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
      id: 10
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-context-compacted: [manual]
      x-claude-code-prompt-id: [80125da6-db2c-498b-bca4-fcfc92109a47]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"30-31"}],"system":[{"$piece":"32,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 10
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2
        action: adapt
        model: claude-sonnet-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 15805, cached: false, forAnHour: false}
    pieces: {29: '"This session is being continued from a previous conversation [[text#49:90]]\n\n<system-reminder>\n[[text#50:55]]\n</system-reminder>\n[[text#51:138]] read the full transcript at: [[text#52:63]]/e7a25dc7-f947-467d-8b6d-b63a3c3902a2.jsonl\n"', 30: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#13:538]]\n</system-reminder>\n"},{"type":"text","text":{"$piece":"29"}},{"type":"text","text":"<local-command-caveat>[[text#53:172]]</local-command-caveat>\n"},{"type":"text","text":"<command-name>/compact</command-name>\n            <command-message>compact</command-message>\n            <command-args></command-args>\n"},{"type":"text","text":"<local-command-stdout>[[text#54:47]]</local-command-stdout>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}]}', 31: '{"role":"system","content":[{"type":"text","text":"[[text#55:11716+180]]","cache_control":{"type":"ephemeral"}}]}', 32: '{"type":"text","text":"[[text#56:70]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-context-compacted: [manual]
      x-claude-code-prompt-id: [80125da6-db2c-498b-bca4-fcfc92109a47]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"30,33"}],"system":[{"$piece":"32,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_44139793a9ac40ce887c008c57c98754\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [385, 35, 117, 130, 73, 137, 51]
    notes:
      id: 10
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {33: '{"role":"system","content":[{"type":"text","text":"[[text#55:11716+180]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"75672811-04a3-4246-95fb-5792f7c4bbce","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"Yes. @vague @kind:continue"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 11}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1152, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 12
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 3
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
      id: 12
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [75672811-04a3-4246-95fb-5792f7c4bbce]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"30,34-36"}],"system":[{"$piece":"32,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 12
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2
        action: adapt
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 15842, cached: false, forAnHour: false}
    pieces: {34: '{"role":"system","content":"[[text#55:11716+180]]"}', 35: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 36: '{"role":"user","content":[{"type":"text","text":"Yes. @vague @kind:continue","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [75672811-04a3-4246-95fb-5792f7c4bbce]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"30,37,35-36,38"}],"system":[{"$piece":"32,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_5c4e2c93c5f14c44aa79e7af836c7916\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 12
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {37: '{"role":"system","content":"[[text#55:11716+180]]","output_config":{"effort":"medium"}}', 38: '{"role":"system","content":[],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"b0d9fdcc-56fa-4c1c-bcee-a149aacf06da","hook_event_name":"SessionEnd","reason":"prompt_input_exit"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 13}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798885602614}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":43201,"context_tokens":165,"prompt_cache_likely_expired":true,"estimated_cache_write_usd":0.0008}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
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
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"bb54ccd5-9176-4991-aca8-98c29d295a29","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: PUT
    uri: http://state.test/e7a25dc7-f947-467d-8b6d-b63a3c3902a2
    headers: {}
    body: '{"version":3,"tool":"claude","conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","selection":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"},"control":{"owner":"router","standing":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"}},"lastDecision":{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"75672811-04a3-4246-95fb-5792f7c4bbce","tool":"claude","selection":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:42.198Z","turnDetection":"native","origin":"standing-route","classifierMs":3.0,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}},"history":[{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"a41e38d1-7014-4332-a377-255bc901a1e2","tool":"claude","selection":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T10:26:41.557Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":19.7},{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"80125da6-db2c-498b-bca4-fcfc92109a47","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-5-5","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:42.012Z","turnDetection":"native","origin":"step-down","classifierMs":2.3,"previous":{"model":"claude-opus-5-6","effort":"medium"}},{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"75672811-04a3-4246-95fb-5792f7c4bbce","tool":"claude","selection":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:42.198Z","turnDetection":"native","origin":"standing-route","classifierMs":3.0,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}}],"routeDecision":{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"75672811-04a3-4246-95fb-5792f7c4bbce","tool":"claude","selection":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:42.198Z","turnDetection":"native","origin":"standing-route","classifierMs":3.0,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}},"baseline":{"model":"claude-opus-5-6","effort":"medium"},"openings":["0000000000000002","0000000000000001"],"adapts":true,"updates":[{"index":1,"digest":"c085b","model":"claude-opus-5-6","effort":"medium"},{"index":1,"digest":"42b66","model":"claude-sonnet-5-6","effort":"medium"},{"index":3,"digest":"9d1ae","model":"claude-opus-5-6","effort":"medium"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1165, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 15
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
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
      x-claude-code-prompt-id: [bb54ccd5-9176-4991-aca8-98c29d295a29]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"30,34-35,39,35,40-41"}],"system":[{"$piece":"42,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2
        action: adapt
        model: claude-sonnet-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 165, cached: false, forAnHour: false}
    pieces: {39: '{"role":"user","content":"Yes. @vague @kind:continue"}', 40: '{"role":"user","content":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}', 41: '{"role":"system","content":[{"type":"text","text":"[[text#57:475]]","cache_control":{"type":"ephemeral"}}]}', 42: '{"type":"text","text":"[[text#58:74]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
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
      x-claude-code-prompt-id: [bb54ccd5-9176-4991-aca8-98c29d295a29]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"30,37,35,39,38,35,40,43"}],"system":[{"$piece":"42,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_60fd97ee11c4430aaa985e25deaef1c4\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [385, 35, 117, 130, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {43: '{"role":"system","content":[{"type":"text","text":"[[text#57:475]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"bb54ccd5-9176-4991-aca8-98c29d295a29","hook_event_name":"SessionEnd","reason":"other"}'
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
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798885603835}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":1,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0004}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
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
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"ff49aed6-6377-41e1-a6e0-fc62fef43e30","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Yes. @vague @kind:continue"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: PUT
    uri: http://state.test/e7a25dc7-f947-467d-8b6d-b63a3c3902a2
    headers: {}
    body: '{"version":3,"tool":"claude","conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"control":{"owner":"router","standing":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"}},"lastDecision":{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"bb54ccd5-9176-4991-aca8-98c29d295a29","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:43.431Z","turnDetection":"native","origin":"step-down","classifierMs":15.6,"previous":{"model":"claude-opus-5-6","effort":"medium"}},"history":[{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"a41e38d1-7014-4332-a377-255bc901a1e2","tool":"claude","selection":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T10:26:41.557Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":19.7},{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"80125da6-db2c-498b-bca4-fcfc92109a47","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-haiku-5-5","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:42.012Z","turnDetection":"native","origin":"step-down","classifierMs":2.3,"previous":{"model":"claude-opus-5-6","effort":"medium"}},{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"75672811-04a3-4246-95fb-5792f7c4bbce","tool":"claude","selection":{"profile":"claude-opus","model":"claude-opus-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:42.198Z","turnDetection":"native","origin":"standing-route","classifierMs":3.0,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}},{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"bb54ccd5-9176-4991-aca8-98c29d295a29","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:43.431Z","turnDetection":"native","origin":"step-down","classifierMs":15.6,"previous":{"model":"claude-opus-5-6","effort":"medium"}}],"routeDecision":{"conversationId":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","turnId":"bb54ccd5-9176-4991-aca8-98c29d295a29","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:26:43.431Z","turnDetection":"native","origin":"step-down","classifierMs":15.6,"previous":{"model":"claude-opus-5-6","effort":"medium"}},"baseline":{"model":"claude-opus-5-6","effort":"medium"},"openings":["0000000000000002","0000000000000001"],"adapts":true,"updates":[{"index":1,"digest":"c085b","model":"claude-opus-5-6","effort":"medium"},{"index":1,"digest":"42b66","model":"claude-sonnet-5-6","effort":"medium"},{"index":3,"digest":"9d1ae","model":"claude-opus-5-6","effort":"medium"},{"index":6,"digest":"fc24b","model":"claude-sonnet-5-6","effort":"medium"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1152, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 19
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
      verdict: {tier: standard, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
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
      x-claude-code-prompt-id: [ff49aed6-6377-41e1-a6e0-fc62fef43e30]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"30,34-35,39,35,40,44,35-36"}],"system":[{"$piece":"42,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: e7a25dc7-f947-467d-8b6d-b63a3c3902a2
        action: adapt
        model: claude-sonnet-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {44: '{"role":"system","content":"[[text#57:475]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [e7a25dc7-f947-467d-8b6d-b63a3c3902a2]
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
      x-claude-code-prompt-id: [ff49aed6-6377-41e1-a6e0-fc62fef43e30]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"30,37,35,39,38,35,40,45,35-36"}],"system":[{"$piece":"42,8-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"e7a25dc7-f947-467d-8b6d-b63a3c3902a2\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_268e200317de43168d4738748c7d6328\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [385, 35, 117, 130, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {45: '{"role":"system","content":"[[text#57:475]]","output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"e7a25dc7-f947-467d-8b6d-b63a3c3902a2","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"ff49aed6-6377-41e1-a6e0-fc62fef43e30","hook_event_name":"SessionEnd","reason":"other"}'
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
