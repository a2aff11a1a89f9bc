begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:54:10Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Plan mode keeps the route, effort included.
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894452886},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":"medium","plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2d677-06ab-7a30-b606-907c59d99df5
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","thread_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","agent_name":"[[text#41:5]]","turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","window_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0","window_number":0,"context_window_id":"01a2d677-09f6-7b03-b7e6-f3eeb3781cb4","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894455324,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-09e6-7c53-bc1f-a22c9f9cbff4]
      session-id: [01a2d677-09e6-7c53-bc1f-a22c9f9cbff4]
      thread-id: [01a2d677-09e6-7c53-bc1f-a22c9f9cbff4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","x-codex-installation-id":"[removed]","session_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","root_turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","x-codex-turn-metadata":{"$piece":"8"},"x-codex-window-id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0"}}'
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
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d677-0a26-70a2-a7c0-0f0b8fd91671","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f135d893a76","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.3341718,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f20cc57def8","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.334173,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f35f487285d","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.3341734,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f4379947c2e","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.3341742,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f5bf03e2553","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.3341749,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f74159bb5b7","role":"user","content":[{"type":"input_text","text":"[[text#72:475]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.3343647,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4\",\"thread_id\":\"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-0a17-7842-9a07-65de4c71e424\",\"window_id\":\"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-09f6-7b03-b7e6-f3eeb3781cb4\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-0a17-7842-9a07-65de4c71e424\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894455324,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1128, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 276
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","thread_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","agent_name":"[[text#41:5]]","turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","window_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0","window_number":0,"context_window_id":"01a2d677-09f6-7b03-b7e6-f3eeb3781cb4","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894455324,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-09e6-7c53-bc1f-a22c9f9cbff4]
      session-id: [01a2d677-09e6-7c53-bc1f-a22c9f9cbff4]
      thread-id: [01a2d677-09e6-7c53-bc1f-a22c9f9cbff4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3,11,5-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","x-codex-installation-id":"[removed]","session_id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4","root_turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","x-codex-turn-metadata":{"$piece":"12"},"x-codex-window-id":"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_c34ad9db5d4e4077bceaedd30d3d9c64\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b500a52794ec44e79a5c93d7ed27dfd0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b500a52794ec44e79a5c93d7ed27dfd0\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b500a52794ec44e79a5c93d7ed27dfd0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_c34ad9db5d4e4077bceaedd30d3d9c64\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8474,\"output_tokens\":5,\"total_tokens\":8479,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8474}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8474, cachedInputTokens: 0, cacheWriteTokens: 8474, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d677-0a26-70a2-a7c0-0f0b8fd91671","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f135d893a76","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.3341718,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d677-0a26-70a2-a7c0-0f35f487285d","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0a17-7842-9a07-65de4c71e424","create_time":1798894455.3341734,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4\",\"thread_id\":\"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-0a17-7842-9a07-65de4c71e424\",\"window_id\":\"01a2d677-09e6-7c53-bc1f-a22c9f9cbff4:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-09f6-7b03-b7e6-f3eeb3781cb4\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-0a17-7842-9a07-65de4c71e424\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894455324,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
      x-codex-window-id: ['01a2d677-06ab-7a30-b606-907c59d99df5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-06ab-7a30-b606-907c59d99df5","thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","agent_name":"[[text#41:5]]","turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","window_id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","window_number":0,"context_window_id":"01a2d677-06bd-7f23-beec-84b60302ada6","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894454767,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      session-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      thread-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"13-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-06ab-7a30-b606-907c59d99df5","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","root_turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","x-codex-turn-metadata":{"$piece":"20"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","session_id":"01a2d677-06ab-7a30-b606-907c59d99df5"}}'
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
        conversation: 01a2d677-06ab-7a30-b606-907c59d99df5
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14014, cached: true, forAnHour: false}
    pieces: {13: '{"type":"additional_tools","id":"at_01a2d677-08e0-7a60-83bd-023985acce0d","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 14: '{"type":"message","id":"msg_01a2d677-08e0-7a60-83bd-0247c4d6c6ae","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.008863,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d677-08e0-7a60-83bd-0259483e532b","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.0088642,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 16: '{"type":"message","id":"msg_01a2d677-08e0-7a60-83bd-026206ef56ce","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.0088649,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d677-08e0-7a60-83bd-027ca149a548","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.0088654,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 18: '{"type":"message","id":"msg_01a2d677-08e0-7a60-83bd-0280d2654313","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.0088663,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"message","id":"msg_01a2d677-0947-7a52-a52f-c9bab63b3fe8","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.111426,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"thread_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-07e0-7f42-b42e-059cf2e031da\",\"window_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-06bd-7f23-beec-84b60302ada6\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-07e0-7f42-b42e-059cf2e031da\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894454767,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-06ab-7a30-b606-907c59d99df5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-06ab-7a30-b606-907c59d99df5","thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","agent_name":"[[text#41:5]]","turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","window_id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","window_number":0,"context_window_id":"01a2d677-06bd-7f23-beec-84b60302ada6","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894454767,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      session-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      thread-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"21-22,15,23,17-19,24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-06ab-7a30-b606-907c59d99df5","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","root_turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","x-codex-turn-metadata":{"$piece":"25"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","session_id":"01a2d677-06ab-7a30-b606-907c59d99df5"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_98e4b37ad97c409ba92bfae07098d426\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_ed5812552958416e84a8b2c548346f6f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_ed5812552958416e84a8b2c548346f6f\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_ed5812552958416e84a8b2c548346f6f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_98e4b37ad97c409ba92bfae07098d426\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13157,\"output_tokens\":5,\"total_tokens\":13162,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":13151}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 13157, cachedInputTokens: 0, cacheWriteTokens: 13151, outputTokens: 5}
    pieces: {21: '{"type":"additional_tools","id":"at_01a2d677-08e0-7a60-83bd-023985acce0d","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 22: '{"type":"message","id":"msg_01a2d677-08e0-7a60-83bd-0247c4d6c6ae","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.008863,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 23: '{"type":"message","id":"msg_01a2d677-08e0-7a60-83bd-026206ef56ce","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","create_time":1798894455.0088649,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 24: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"thread_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-07e0-7f42-b42e-059cf2e031da\",\"window_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-06bd-7f23-beec-84b60302ada6\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-07e0-7f42-b42e-059cf2e031da\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894454767,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Plan the rest."},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1116, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Plan the rest.
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 79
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
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-06ab-7a30-b606-907c59d99df5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-06ab-7a30-b606-907c59d99df5","thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","agent_name":"[[text#41:5]]","turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","window_id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","window_number":0,"context_window_id":"01a2d677-06bd-7f23-beec-84b60302ada6","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894456627,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      session-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      thread-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"13-19,26,28-29"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-06ab-7a30-b606-907c59d99df5","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d677-06ab-7a30-b606-907c59d99df5","thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","x-codex-turn-metadata":{"$piece":"30"},"turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","x-codex-window-id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","root_turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d677-06ab-7a30-b606-907c59d99df5
        action: follow
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 13162, cached: true, forAnHour: false, expected: 13151}
    pieces: {26: '{"type":"message","id":"msg_ed5812552958416e84a8b2c548346f6f","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-07e0-7f42-b42e-059cf2e031da","content_item_kinds":["unknown"]}}', 27: '"<collaboration_mode># Plan Mode [[text#81:5506+125]]<proposed_plan>[[text#82:281]]<proposed_plan>[[text#83:7]]</proposed_plan>[[text#84:95]]\n\n<proposed_plan>\n[[text#85:12]]\n</proposed_plan>\n\n[[text#86:1973]]<proposed_plan>[[text#87:137]]<proposed_plan>[[text#88:138]]<proposed_plan>[[text#89:12]]<proposed_plan>[[text#90:232]]<proposed_plan>[[text#91:166]]<proposed_plan>[[text#92:12]]\n</collaboration_mode>"', 28: '{"type":"message","id":"msg_01a2d677-0fa2-7901-824e-50d7a27385e9","role":"developer","content":[{"type":"input_text","text":{"$piece":"27"}}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","create_time":1798894456.7383075,"content_item_kinds":["collaboration_mode.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 29: '{"type":"message","id":"msg_01a2d677-0ff2-7d52-a9bf-bed4c2beb59d","role":"user","content":[{"type":"input_text","text":"Plan the rest."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","create_time":1798894456.8185692,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 30: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"thread_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-0eef-7772-9e4f-f3974b9b4bb1\",\"window_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-06bd-7f23-beec-84b60302ada6\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-0eef-7772-9e4f-f3974b9b4bb1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894456627,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-06ab-7a30-b606-907c59d99df5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-06ab-7a30-b606-907c59d99df5","thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","agent_name":"[[text#41:5]]","turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","window_id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","window_number":0,"context_window_id":"01a2d677-06bd-7f23-beec-84b60302ada6","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894456627,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      session-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      thread-id: [01a2d677-06ab-7a30-b606-907c59d99df5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"21-22,15,23,17-19,24,26,28-29"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-06ab-7a30-b606-907c59d99df5","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d677-06ab-7a30-b606-907c59d99df5","thread_id":"01a2d677-06ab-7a30-b606-907c59d99df5","x-codex-turn-metadata":{"$piece":"31"},"turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","x-codex-window-id":"01a2d677-06ab-7a30-b606-907c59d99df5:0","root_turn_id":"01a2d677-0eef-7772-9e4f-f3974b9b4bb1","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_35fd561a2d994e9cac3497203227fa22\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_bec0311a7fb04458bf8963403387ca7c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_bec0311a7fb04458bf8963403387ca7c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_bec0311a7fb04458bf8963403387ca7c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_35fd561a2d994e9cac3497203227fa22\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":15384,\"output_tokens\":5,\"total_tokens\":15389,\"input_tokens_details\":{\"cached_tokens\":13151,\"cache_write_tokens\":2233}}}}\n\n"
    chunks: [139, 204, 154, 249, 307]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 15384, cachedInputTokens: 13151, cacheWriteTokens: 2233, outputTokens: 5}
    pieces: {31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"thread_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-0eef-7772-9e4f-f3974b9b4bb1\",\"window_id\":\"01a2d677-06ab-7a30-b606-907c59d99df5:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-06bd-7f23-beec-84b60302ada6\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-0eef-7772-9e4f-f3974b9b4bb1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894456627,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
