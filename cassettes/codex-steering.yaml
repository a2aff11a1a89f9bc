begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:24:01Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Words typed during a turn belong to that turn, and are not classified.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - follow-up gpt-6-astra / xhigh
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#23:21174+230]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#23:21174+230]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","thread_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","window_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0","window_number":0,"context_window_id":"01a2aedf-f6c6-73c1-bcb6-78dd09ae5caa","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230243029,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38]
      session-id: [01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38]
      thread-id: [01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","x-codex-window-id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0","root_turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: side
        evidence: thread_title
        action: borrow_or_fast
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aedf-f6d8-74c3-8b7d-e799d74518c7","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aedf-f6d8-74c3-8b7d-e7a9155e26cf","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","create_time":1798230243.0323527,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aedf-f6d8-74c3-8b7d-e7bcf94f5dac","role":"developer","content":[{"type":"input_text","text":"[[text#58:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","create_time":1798230243.0323544,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2aedf-f6d8-74c3-8b7d-e7c4c158017e","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","create_time":1798230243.0323555,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aedf-f6d8-74c3-8b7d-e7d84f67f864","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","create_time":1798230243.0323565,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aedf-f6d8-74c3-8b7d-e7e1284658b0","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#63:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","create_time":1798230243.0323577,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aedf-f6d8-74c3-8b7d-e806add6eec9","role":"user","content":[{"type":"input_text","text":"[[text#64:490]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","create_time":1798230243.0325022,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38\",\"thread_id\":\"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-f6d4-78b0-8332-72cae31907b6\",\"window_id\":\"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-f6c6-73c1-bcb6-78dd09ae5caa\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-f6d4-78b0-8332-72cae31907b6\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230243029,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","thread_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","window_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0","window_number":0,"context_window_id":"01a2aedf-f6c6-73c1-bcb6-78dd09ae5caa","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230243029,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38]
      session-id: [01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38]
      thread-id: [01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","x-codex-turn-metadata":{"$piece":"9"},"session_id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38","x-codex-window-id":"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0","root_turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6","turn_id":"01a2aedf-f6d4-78b0-8332-72cae31907b6"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_741b52a038b747d88e990dc0f0da2c76\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_aae32cc5f3bf4024ba37bd3b0752af2b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_aae32cc5f3bf4024ba37bd3b0752af2b\",\"delta\":\"[[text#65:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_aae32cc5f3bf4024ba37bd3b0752af2b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#65:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_741b52a038b747d88e990dc0f0da2c76\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38\",\"thread_id\":\"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-f6d4-78b0-8332-72cae31907b6\",\"window_id\":\"01a2aedf-f6c5-7ac0-b0b4-67a9c38cbe38:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-f6c6-73c1-bcb6-78dd09ae5caa\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-f6d4-78b0-8332-72cae31907b6\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230243029,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh @shell sleep 4"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @shell sleep 4
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 255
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
      id: 1
      arrived: 2
      verdict: {tier: demanding, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","window_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","window_number":0,"context_window_id":"01a2aedf-f5e0-7792-b387-3e9dbe648224","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230242877,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      session-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      thread-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"17"},"x-codex-window-id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      arrived: 2
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aedf-f5dd-7ba1-a8c5-714da6f685d4
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {10: '{"type":"additional_tools","id":"at_01a2aedf-f68a-76c0-af43-dc476dc4d368","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#66:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#67:556]]","strict":false,"parameters":"[[json#68:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 11: '{"type":"message","id":"msg_01a2aedf-f68a-76c0-af43-dc5fa87e8a74","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230242.9541814,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2aedf-f68a-76c0-af43-dc65c21a4318","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230242.954183,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 13: '{"type":"message","id":"msg_01a2aedf-f68a-76c0-af43-dc70ccc24479","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230242.9541843,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2aedf-f68a-76c0-af43-dc8df037ef76","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230242.9541855,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 15: '{"type":"message","id":"msg_01a2aedf-f68a-76c0-af43-dc9a98b6dc44","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#72:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230242.9541864,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2aedf-f690-73b1-85a0-75a4b61ae2eb","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @shell sleep 4"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230242.9604356,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 17: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4\",\"thread_id\":\"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-f63a-7471-b76f-4733f2844131\",\"window_id\":\"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-f5e0-7792-b387-3e9dbe648224\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-f63a-7471-b76f-4733f2844131\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230242877,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","window_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","window_number":0,"context_window_id":"01a2aedf-f5e0-7792-b387-3e9dbe648224","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230242877,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      session-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      thread-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"10,18,12-16,19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"20"},"x-codex-window-id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_89d9e579968f4224b56de49a2d462993\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_ec6c0300c84f47649bc5ee7c63efc669\",\"name\":\"exec\",\"input\":\"[[json#73:54]]\",\"call_id\":\"call_6001102e12154fb886e9174c0bb30c6a\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_89d9e579968f4224b56de49a2d462993\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 245, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"type":"message","id":"msg_01a2aedf-f68a-76c0-af43-dc5fa87e8a74","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230242.9541814,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4\",\"thread_id\":\"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-f63a-7471-b76f-4733f2844131\",\"window_id\":\"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-f5e0-7792-b387-3e9dbe648224\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-f63a-7471-b76f-4733f2844131\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230242877,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","window_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","window_number":0,"context_window_id":"01a2aedf-f5e0-7792-b387-3e9dbe648224","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230242877,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      session-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      thread-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16,21-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","x-codex-window-id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","x-codex-installation-id":"[removed]","turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","x-codex-turn-metadata":{"$piece":"17"},"root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2aedf-f5dd-7ba1-a8c5-714da6f685d4
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {21: '{"type":"message","id":"msg_switchboard_a912254afbdc52cfa69f83d1a2508b6b","role":"assistant","content":[{"type":"output_text","text":"[[text#74:59]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","content_item_kinds":["unknown"]}}', 22: '{"type":"custom_tool_call","id":"ctc_ec6c0300c84f47649bc5ee7c63efc669","call_id":"call_6001102e12154fb886e9174c0bb30c6a","name":"exec","input":"[[json#73:54]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131"}}', 23: '{"type":"custom_tool_call_output","id":"ctco_01a2aedf-f89c-7222-ab80-f4bfb3428787","call_id":"call_6001102e12154fb886e9174c0bb30c6a","output":"[[text#75:59]]\n","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230243.4845932}}', 24: '{"type":"message","id":"msg_01a2aedf-f8c3-7d22-8304-3d76faf48d82","role":"user","content":[{"type":"input_text","text":"Use the other file. @tier:routine"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","create_time":1798230243.5237617,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","window_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","window_number":0,"context_window_id":"01a2aedf-f5e0-7792-b387-3e9dbe648224","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230242877,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      session-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      thread-id: [01a2aedf-f5dd-7ba1-a8c5-714da6f685d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"10,18,12-16,19,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","x-codex-window-id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4:0","x-codex-installation-id":"[removed]","turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131","session_id":"01a2aedf-f5dd-7ba1-a8c5-714da6f685d4","x-codex-turn-metadata":{"$piece":"20"},"root_turn_id":"01a2aedf-f63a-7471-b76f-4733f2844131"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4c26f8cc14504b4b9fc9f554e5512594\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9d47859a90ba40f7a4ccfcd8c8746345\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9d47859a90ba40f7a4ccfcd8c8746345\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9d47859a90ba40f7a4ccfcd8c8746345\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4c26f8cc14504b4b9fc9f554e5512594\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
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
