begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:25:34Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A thread that `exec` began keeps its route when the terminal resumes it.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - follow-up gpt-6-astra / xhigh
    classifierCalls: 2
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
    method: DELETE
    uri: http://state.test/01a2aee1-60be-7e21-a8c7-07913135f948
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
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1058, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 658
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
      verdict: {tier: demanding, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aee1-60be-7e21-a8c7-07913135f948:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","agent_name":"[[text#34:5]]","turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","window_id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","window_number":0,"context_window_id":"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230335731,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      session-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      thread-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aee1-60be-7e21-a8c7-07913135f948","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","x-codex-installation-id":"[removed]","root_turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aee1-60be-7e21-a8c7-07913135f948
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aee1-614b-7133-bbd1-8050818059ab","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aee1-614b-7133-bbd1-806e363eb2b4","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","create_time":1798230335.8199413,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aee1-614b-7133-bbd1-80795a23fe9c","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","create_time":1798230335.8199432,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aee1-614b-7133-bbd1-8086f78f315c","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","create_time":1798230335.8199446,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aee1-614b-7133-bbd1-809d959561df","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","create_time":1798230335.8199456,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aee1-614b-7133-bbd1-80afb8479e0b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","create_time":1798230335.8199468,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aee1-616b-7603-aa05-5c3707a892f2","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","create_time":1798230335.8514616,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"thread_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aee1-60ed-7691-9ec7-2a7578978e19\",\"window_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948:0\",\"window_number\":0,\"context_window_id\":\"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aee1-60ed-7691-9ec7-2a7578978e19\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230335731,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aee1-60be-7e21-a8c7-07913135f948:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","agent_name":"[[text#34:5]]","turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","window_id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","window_number":0,"context_window_id":"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230335731,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      session-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      thread-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aee1-60be-7e21-a8c7-07913135f948","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","x-codex-turn-metadata":{"$piece":"11"},"session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","x-codex-installation-id":"[removed]","root_turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_d2d50c7e04f84a2184087b85a01789cc\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_1023159fc7904ec592a3aa8dcb3aead7\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_1023159fc7904ec592a3aa8dcb3aead7\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_1023159fc7904ec592a3aa8dcb3aead7\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_d2d50c7e04f84a2184087b85a01789cc\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aee1-614b-7133-bbd1-806e363eb2b4","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","create_time":1798230335.8199413,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"thread_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aee1-60ed-7691-9ec7-2a7578978e19\",\"window_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948:0\",\"window_number\":0,\"context_window_id\":\"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aee1-60ed-7691-9ec7-2a7578978e19\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230335731,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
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
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#23:21174+230]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#23:21174+230]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: PUT
    uri: http://state.test/01a2aee1-60be-7e21-a8c7-07913135f948
    headers: {}
    body: '{"version":1,"tool":"codex","conversationId":"01a2aee1-60be-7e21-a8c7-07913135f948","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"manual":false,"lastDecision":{"conversationId":"01a2aee1-60be-7e21-a8c7-07913135f948","turnId":"01a2aee1-60ed-7691-9ec7-2a7578978e19","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:25:36.809Z","turnDetection":"native","classifierMs":669.8},"history":[{"conversationId":"01a2aee1-60be-7e21-a8c7-07913135f948","turnId":"01a2aee1-60ed-7691-9ec7-2a7578978e19","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:25:36.809Z","turnDetection":"native","classifierMs":669.8}],"routeDecision":{"conversationId":"01a2aee1-60be-7e21-a8c7-07913135f948","turnId":"01a2aee1-60ed-7691-9ec7-2a7578978e19","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:25:36.809Z","turnDetection":"native","classifierMs":669.8}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 2}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex_exec]
      x-codex-window-id: ['01a2aee1-60be-7e21-a8c7-07913135f948:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","agent_name":"[[text#34:5]]","turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","window_id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","window_number":0,"context_window_id":"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230339884,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      session-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      thread-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"1-7,12-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aee1-60be-7e21-a8c7-07913135f948","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","root_turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","x-codex-turn-metadata":{"$piece":"15"},"session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","x-codex-installation-id":"[removed]","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","turn_id":"01a2aee1-710a-7e92-a690-44628237bd52"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      arrived: 2
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2aee1-60be-7e21-a8c7-07913135f948
        action: follow
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {12: '{"type":"message","id":"msg_1023159fc7904ec592a3aa8dcb3aead7","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-60ed-7691-9ec7-2a7578978e19","content_item_kinds":["unknown"]}}', 13: '{"type":"message","id":"msg_01a2aee1-7166-7cd3-aeb2-6bb81e3e0048","role":"developer","content":[{"type":"input_text","text":"[[text#67:65]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","create_time":1798230339.9429293,"content_item_kinds":["tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 14: '{"type":"message","id":"msg_01a2aee1-717d-7f40-925c-7f5ff30298cb","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","create_time":1798230339.965911,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 15: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"thread_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aee1-710a-7e92-a690-44628237bd52\",\"window_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948:0\",\"window_number\":0,\"context_window_id\":\"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aee1-710a-7e92-a690-44628237bd52\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230339884,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aee1-71e5-7271-86b6-e0537acd3ea3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","thread_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","agent_name":"[[text#34:5]]","turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","window_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3:0","window_number":0,"context_window_id":"01a2aee1-71e5-7271-86b6-e08f4b60238c","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230340094,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aee1-71e5-7271-86b6-e0537acd3ea3]
      session-id: [01a2aee1-71e5-7271-86b6-e0537acd3ea3]
      thread-id: [01a2aee1-71e5-7271-86b6-e0537acd3ea3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"16-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#68:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","thread_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","x-codex-window-id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3:0","root_turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","x-codex-turn-metadata":{"$piece":"23"}}}'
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
    pieces: {16: '{"type":"additional_tools","id":"at_01a2aee1-7200-7de3-9626-8818d77ff1aa","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#69:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 17: '{"type":"message","id":"msg_01a2aee1-7200-7de3-9626-882567ca67f1","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","create_time":1798230340.0965073,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2aee1-7200-7de3-9626-883595e79ecf","role":"developer","content":[{"type":"input_text","text":"[[text#70:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","create_time":1798230340.096509,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"message","id":"msg_01a2aee1-7200-7de3-9626-884f19d65cd6","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","create_time":1798230340.09651,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 20: '{"type":"message","id":"msg_01a2aee1-7200-7de3-9626-885c5a9677d0","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","create_time":1798230340.0965111,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 21: '{"type":"message","id":"msg_01a2aee1-7200-7de3-9626-886660ae6969","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","create_time":1798230340.0965123,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '{"type":"message","id":"msg_01a2aee1-7200-7de3-9626-8883bf157e70","role":"user","content":[{"type":"input_text","text":"[[text#72:466]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","create_time":1798230340.096698,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aee1-71e5-7271-86b6-e0537acd3ea3\",\"thread_id\":\"01a2aee1-71e5-7271-86b6-e0537acd3ea3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aee1-71f7-7e73-abe0-ae45b7b54752\",\"window_id\":\"01a2aee1-71e5-7271-86b6-e0537acd3ea3:0\",\"window_number\":0,\"context_window_id\":\"01a2aee1-71e5-7271-86b6-e08f4b60238c\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aee1-71f7-7e73-abe0-ae45b7b54752\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230340094,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aee1-71e5-7271-86b6-e0537acd3ea3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","thread_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","agent_name":"[[text#34:5]]","turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","window_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3:0","window_number":0,"context_window_id":"01a2aee1-71e5-7271-86b6-e08f4b60238c","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230340094,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aee1-71e5-7271-86b6-e0537acd3ea3]
      session-id: [01a2aee1-71e5-7271-86b6-e0537acd3ea3]
      thread-id: [01a2aee1-71e5-7271-86b6-e0537acd3ea3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"16-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#68:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","thread_id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3","x-codex-window-id":"01a2aee1-71e5-7271-86b6-e0537acd3ea3:0","root_turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","turn_id":"01a2aee1-71f7-7e73-abe0-ae45b7b54752","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_efcc2ec2de6941a9affbcdeeb9d9e20c\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_335c31c56fc5473690803b03b6092de6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_335c31c56fc5473690803b03b6092de6\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_335c31c56fc5473690803b03b6092de6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_efcc2ec2de6941a9affbcdeeb9d9e20c\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aee1-71e5-7271-86b6-e0537acd3ea3\",\"thread_id\":\"01a2aee1-71e5-7271-86b6-e0537acd3ea3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aee1-71f7-7e73-abe0-ae45b7b54752\",\"window_id\":\"01a2aee1-71e5-7271-86b6-e0537acd3ea3:0\",\"window_number\":0,\"context_window_id\":\"01a2aee1-71e5-7271-86b6-e08f4b60238c\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aee1-71f7-7e73-abe0-ae45b7b54752\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230340094,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex_exec]
      x-codex-window-id: ['01a2aee1-60be-7e21-a8c7-07913135f948:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","agent_name":"[[text#34:5]]","turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","window_id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","window_number":0,"context_window_id":"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230339884,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      session-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      thread-id: [01a2aee1-60be-7e21-a8c7-07913135f948]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,12-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aee1-60be-7e21-a8c7-07913135f948","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aee1-60be-7e21-a8c7-07913135f948:0","root_turn_id":"01a2aee1-710a-7e92-a690-44628237bd52","x-codex-turn-metadata":{"$piece":"25"},"session_id":"01a2aee1-60be-7e21-a8c7-07913135f948","x-codex-installation-id":"[removed]","thread_id":"01a2aee1-60be-7e21-a8c7-07913135f948","turn_id":"01a2aee1-710a-7e92-a690-44628237bd52"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_54367559cec140efb468f9321e7e48b2\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_8b2d74d042ff4495b51fbe4dea60f461\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_8b2d74d042ff4495b51fbe4dea60f461\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_8b2d74d042ff4495b51fbe4dea60f461\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_54367559cec140efb468f9321e7e48b2\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"thread_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aee1-710a-7e92-a690-44628237bd52\",\"window_id\":\"01a2aee1-60be-7e21-a8c7-07913135f948:0\",\"window_number\":0,\"context_window_id\":\"01a2aee1-60c2-7c81-ac6b-4fdb53ed6859\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aee1-710a-7e92-a690-44628237bd52\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230339884,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
      arrived: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 201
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
      verdict: {tier: routine, reason: pinned}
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
