begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:46:36Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A goal is classified once, and its self-continuations keep the route. The cassette ends after two of them.
  expect:
    routes:
    - first gpt-6-luna / low
    - continuation gpt-6-luna / low
    - continuation gpt-6-luna / low
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef4-a4c2-76d3-b5e8-f9c840385cb8
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1056, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 205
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
      verdict: {tier: routine, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","window_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","window_number":0,"context_window_id":"01a2aef4-a4ce-73d1-8914-ef96f9e33f49","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231598922,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      session-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      thread-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-9"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","root_turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","x-codex-turn-metadata":{"$piece":"10"},"session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-window-id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef4-a4c2-76d3-b5e8-f9c840385cb8
        action: start
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"message","id":"msg_01a2aef4-a66c-7040-8463-814ee49a8812","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#35:126]]\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"auto-compact-0","create_time":1798231598.7007313,"content_item_kinds":["user.goal"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 2: '{"type":"additional_tools","id":"at_01a2aef4-a783-7af1-821a-af007bf7f287","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#40:556]]","strict":false,"parameters":"[[json#41:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 3: '{"type":"message","id":"msg_01a2aef4-a783-7af1-821a-af1a13914f48","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","create_time":1798231598.9799786,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2aef4-a783-7af1-821a-af29f886e5f9","role":"developer","content":[{"type":"input_text","text":"[[text#60:588]]"},{"type":"input_text","text":"[[text#61:4070+96]]"},{"type":"input_text","text":"[[text#62:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","create_time":1798231598.9799805,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 5: '{"type":"message","id":"msg_01a2aef4-a783-7af1-821a-af309e81ccbf","role":"developer","content":[{"type":"input_text","text":"[[text#63:18]][[text#17:1100]]\n\n[[text#64:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","create_time":1798231598.9799814,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef4-a783-7af1-821a-af484992b11a","role":"developer","content":[{"type":"input_text","text":"[[text#65:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","create_time":1798231598.9799826,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 7: '{"type":"message","id":"msg_01a2aef4-a783-7af1-821a-af58e7f44790","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#66:24]]</cwd>\n  [[text#67:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","create_time":1798231598.9799838,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 8: '{"type":"function_call_output","id":"fco_01a2aef4-a7ca-7e61-a70d-fd37f2c1b4f7","name":"goal_objective","namespace":"agent","output":"Fix the typo in the README. @tier:routine @effort:low","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","create_time":1798231599.0507438}}', 9: '{"type":"message","id":"msg_01a2aef4-a7d5-7fe0-822c-3b9c16a4ccc4","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#68:6067+69]]\n\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","create_time":1798231599.061509,"content_item_kinds":["goal.internal_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"thread_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-a743-7090-b69e-620b0228c2f8\",\"window_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-a4ce-73d1-8914-ef96f9e33f49\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-a743-7090-b69e-620b0228c2f8\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231598922,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","window_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","window_number":0,"context_window_id":"01a2aef4-a4ce-73d1-8914-ef96f9e33f49","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231598922,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      session-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      thread-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-9"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","root_turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","x-codex-turn-metadata":{"$piece":"11"},"session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-window-id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f999fd7b7d7e4f488802bac2e6355b6c\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_33344afcb0274686a95c98fc8d54a46f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_33344afcb0274686a95c98fc8d54a46f\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_33344afcb0274686a95c98fc8d54a46f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f999fd7b7d7e4f488802bac2e6355b6c\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 1
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"thread_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-a743-7090-b69e-620b0228c2f8\",\"window_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-a4ce-73d1-8914-ef96f9e33f49\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-a743-7090-b69e-620b0228c2f8\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231598922,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","window_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","window_number":0,"context_window_id":"01a2aef4-a4ce-73d1-8914-ef96f9e33f49","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231599826,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      session-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      thread-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-9,12-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","root_turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-turn-metadata":{"$piece":"15"},"session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-window-id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef4-a4c2-76d3-b5e8-f9c840385cb8
        action: keep
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {12: '{"type":"message","id":"msg_switchboard_a23dc1d9c2eb5f32b5a9979dce764d9a","role":"assistant","content":[{"type":"output_text","text":"[[text#69:51]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","content_item_kinds":["unknown"]}}', 13: '{"type":"message","id":"msg_33344afcb0274686a95c98fc8d54a46f","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-a743-7090-b69e-620b0228c2f8","content_item_kinds":["unknown"]}}', 14: '{"type":"message","id":"msg_01a2aef4-ab52-7f01-8cce-213bf43408e4","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#70:6068+69]]\n\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","create_time":1798231599.9542024,"content_item_kinds":["goal.internal_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"thread_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-aabc-7681-80eb-060593cc59d6\",\"window_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-a4ce-73d1-8914-ef96f9e33f49\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-aabc-7681-80eb-060593cc59d6\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231599826,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","window_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","window_number":0,"context_window_id":"01a2aef4-a4ce-73d1-8914-ef96f9e33f49","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231599826,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      session-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      thread-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-9,13-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","root_turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-turn-metadata":{"$piece":"16"},"session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-window-id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7391c1ffb47d4dc883b0afd55f1e5b66\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_ef682782bba4426ea299a5ee47181a99\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_ef682782bba4426ea299a5ee47181a99\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_ef682782bba4426ea299a5ee47181a99\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7391c1ffb47d4dc883b0afd55f1e5b66\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"thread_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-aabc-7681-80eb-060593cc59d6\",\"window_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-a4ce-73d1-8914-ef96f9e33f49\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-aabc-7681-80eb-060593cc59d6\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231599826,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9","window_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","window_number":0,"context_window_id":"01a2aef4-a4ce-73d1-8914-ef96f9e33f49","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231600194,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      session-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      thread-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-9,12-14,17-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-window-id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","x-codex-installation-id":"[removed]","turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9","x-codex-turn-metadata":{"$piece":"19"},"root_turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef4-a4c2-76d3-b5e8-f9c840385cb8
        action: keep
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {17: '{"type":"message","id":"msg_ef682782bba4426ea299a5ee47181a99","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-aabc-7681-80eb-060593cc59d6","content_item_kinds":["unknown"]}}', 18: '{"type":"message","id":"msg_01a2aef4-aca6-7683-a5da-5d0a3ef1d80a","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#71:6069+69]]\n\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9","create_time":1798231600.2945654,"content_item_kinds":["goal.internal_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"thread_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-ac41-7c32-80d7-b284ead39ba9\",\"window_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-a4ce-73d1-8914-ef96f9e33f49\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-ac41-7c32-80d7-b284ead39ba9\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231600194,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9","window_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","window_number":0,"context_window_id":"01a2aef4-a4ce-73d1-8914-ef96f9e33f49","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231600194,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      session-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      thread-id: [01a2aef4-a4c2-76d3-b5e8-f9c840385cb8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-9,13-14,17-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","session_id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8","x-codex-window-id":"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0","x-codex-installation-id":"[removed]","turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9","x-codex-turn-metadata":{"$piece":"20"},"root_turn_id":"01a2aef4-ac41-7c32-80d7-b284ead39ba9"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_74a3b244216d49508454b490912164ab\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_5146c0acb0c54c0eb4125713b3b93d27\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_5146c0acb0c54c0eb4125713b3b93d27\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_5146c0acb0c54c0eb4125713b3b93d27\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_74a3b244216d49508454b490912164ab\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"thread_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-ac41-7c32-80d7-b284ead39ba9\",\"window_id\":\"01a2aef4-a4c2-76d3-b5e8-f9c840385cb8:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-a4ce-73d1-8914-ef96f9e33f49\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-ac41-7c32-80d7-b284ead39ba9\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231600194,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
